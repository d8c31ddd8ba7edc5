#pragma once

#include "core/records/Record.h"
#include "core/storage/Connection.h"

namespace daybook {

/// How often a memory reached an agent, through read_memory, recall or a hint, and when last. It is not part of the
/// history.
struct Access
{
    qint64 count = 0;
    std::optional<Instant> last;
    bool operator==(const Access &) const = default;
};

namespace accesses {

/// From a count and a time in column `first` and the next.
Access read(const Rows &row, int first);
Access of(Connection &sql, RecordId memory);
struct OfMemory
{
    RecordId id = 0;
    QUuid uid;
    Access access;
};

/// Of every live memory that is not hidden and has been read.
QList<OfMemory> ofShown(Connection &sql);
void forget(Connection &sql, RecordId memory);

/// Keeps the higher count and the later time.
void raise(Connection &sql, RecordId memory, const Access &access);

} // namespace accesses
} // namespace daybook
