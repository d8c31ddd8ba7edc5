#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// Adds connect and disconnect.
void addConnectCommands(Command &root);

} // namespace daybook::cli
