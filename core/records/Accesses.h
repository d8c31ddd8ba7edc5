#pragma once

#include "core/records/Record.h"
#include "core/storage/Connection.h"

namespace daybook {

/// How often a memory was read through read_memory, and when last. It is not part of the history.
struct Access
{
    qint64 count = 0;
    std::optional<Instant> last;
    bool operator==(const Access &) const = default;
};

namespace accesses {

Access of(Connection &sql, RecordId memory);
/// Keeps the higher count and the later time.
void raise(Connection &sql, RecordId memory, const Access &access);

} // namespace accesses
} // namespace daybook
