#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// Adds history and undo.
void addHistoryCommands(Command &root);

} // namespace daybook::cli
