#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// Adds search, recall and recent.
void addSearchCommands(Command &root);

} // namespace daybook::cli
