#pragma once

#include "core/records/Kind.h"
#include "core/time/Clock.h"

namespace daybook {

/// Orders records by kind, then time, then arrival. It is the cursor for paging, and the row in the search index.
/// A second has room for 4,096 records of a kind; further ones take the keys of the seconds after it.
using SortKey = qint64;

/// The lowest key that a record of this kind and time can have.
SortKey firstKeyAt(Kind kind, Instant time);

/// Both ends are included.
struct KeyRange
{
    SortKey first = 0;
    SortKey last = 0;
};

KeyRange keysOf(Kind kind, const TimeRange &range = {});
/// The keys of the second that `key` is in.
KeyRange secondOfKey(SortKey key);
/// The record's time, in whole seconds.
Instant timeOfKey(SortKey key);

} // namespace daybook
