#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// Adds conflicts and its subcommand.
void addConflictCommands(Command &root);

} // namespace daybook::cli
