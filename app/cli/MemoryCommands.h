#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// Adds memory and its subcommands.
void addMemoryCommands(Command &root);

} // namespace daybook::cli
