#pragma once

#include "core/history/History.h"

namespace daybook {

/// The latest lines of the activity list that agents and hooks caused, newest first, as the person sees them.
Result<QList<ChangeSummary>> latestAutomaticChanges(Store &store, qint64 limit);

} // namespace daybook
