#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// Adds backup and restore.
void addBackupCommands(Command &root);

} // namespace daybook::cli
