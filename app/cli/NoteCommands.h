#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// Adds notes and its subcommands.
void addNoteCommands(Command &root);

} // namespace daybook::cli
