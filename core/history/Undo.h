#pragma once

#include "core/history/History.h"

namespace daybook {

/// Whether a change has been undone, and not redone.
bool isUndone(Connection &sql, const QUuid &change);

/// Whether a change puts back what an undo took away.
bool isRedo(Connection &sql, const Change &change);

/// Whether the change is from before the record last stopped being hidden. What it said until then stays private.
bool isFromHiddenPast(Connection &sql, const RecordChange &done);

/// What the revision at `index` of a record's sorted history did to it.
RecordChange recordChangeAt(const Record &record, const QList<Revision> &history, qsizetype index);

/// What a change did to one of its records.
RecordChange recordChangeOf(Connection &sql, RecordId record, ChangeId change);

/// The later changes that would have to be undone before this one can be, newest first.
QList<ChangeId> changesBuiltOn(Connection &sql, ChangeId change);
/// Writes the opposite of a change, if nothing that came after it would be lost.
Result<Changed> undoChange(Transaction &tx, ChangeId change);

} // namespace daybook
