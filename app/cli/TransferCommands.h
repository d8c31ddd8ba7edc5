#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// Adds import and export.
void addTransferCommands(Command &root);

} // namespace daybook::cli
