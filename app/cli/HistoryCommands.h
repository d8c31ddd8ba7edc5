#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// Adds history, undo and trash.
void addHistoryCommands(Command &root);

} // namespace daybook::cli
