#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// Adds quick-add, and opening the window when no subcommand is given.
void addWindowCommands(Command &root);

} // namespace daybook::cli
