#pragma once

#include "core/records/Caller.h"
#include "core/storage/Connection.h"
#include "core/storage/Task.h"

namespace daybook {

/// Makes the empty database of `sql` a store with these records of the store that is attached to it as `live`, and
/// with their history as far as the caller may know it. Listeners' tables are left out: they are made when it is
/// opened.
void extractRecords(Connection &sql, const Caller &caller, const QList<RecordId> &ids, const Task &task);

} // namespace daybook
