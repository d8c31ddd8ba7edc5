#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// Adds trash and its subcommands.
void addTrashCommands(Command &root);

} // namespace daybook::cli
