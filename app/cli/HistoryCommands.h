#pragma once

#include "app/cli/Command.h"
#include "core/base/Json.h"
#include "core/history/History.h"

namespace daybook::cli {

/// Adds history and undo.
void addHistoryCommands(Command &root);

/// A change as `history` lists it.
QString changeSummaryText(const ChangeSummary &summary, const Clock &clock);
Json changeSummaryJson(const ChangeSummary &summary);

} // namespace daybook::cli
