#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// Adds add, show, remove and stats.
void addJournalCommands(Command &root);

} // namespace daybook::cli
