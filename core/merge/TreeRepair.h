#pragma once

#include "core/records/Transaction.h"

namespace daybook::merge {

/// Makes the memories a tree again around those that `changed`: no cycle, no live memory under a removed one, no two
/// siblings of one name, and none too deep. Nothing hidden comes to light. Returns the number of new conflicts.
qint64 repairTree(Transaction &tx, const QList<RecordId> &changed);

} // namespace daybook::merge
