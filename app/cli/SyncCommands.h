#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// Adds sync.
void addSyncCommands(Command &root);

} // namespace daybook::cli
