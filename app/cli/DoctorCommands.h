#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// Adds doctor.
void addDoctorCommands(Command &root);

} // namespace daybook::cli
