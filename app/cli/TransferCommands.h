#pragma once

#include "app/cli/Command.h"
#include "core/base/Json.h"
#include "core/records/Tally.h"

namespace daybook::cli {

/// Adds import and export.
void addTransferCommands(Command &root);

/// Records counted by kind, as --json prints them.
Json tallyJson(const Tally &tally);

} // namespace daybook::cli
