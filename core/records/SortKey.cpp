#include "core/records/SortKey.h"

#include <algorithm>

namespace daybook {
namespace {

// A key is the kind, 39 bits of seconds since the year 1, and the arrival. The index stores the differences between
// keys, so every seven bits of arrival would cost each of a record's words a byte.
constexpr int ArrivalBits = 12;
constexpr int KindShift = 39 + ArrivalBits;

} // namespace

SortKey firstKeyAt(Kind kind, Instant time)
{
    const Instant within = std::clamp(time, StorableTimes.start, StorableTimes.end);
    const qint64 seconds = std::chrono::floor<std::chrono::seconds>(within - StorableTimes.start).count();
    return (SortKey(kind) << KindShift) | (seconds << ArrivalBits);
}

KeyRange keysOf(Kind kind, const TimeRange &range)
{
    const auto roundedUp = [](Instant time) {
        return std::chrono::ceil<std::chrono::seconds>(std::clamp(time, StorableTimes.start, StorableTimes.end));
    };
    return {firstKeyAt(kind, roundedUp(range.start)), firstKeyAt(kind, roundedUp(range.end)) - 1};
}

KeyRange secondOfKey(SortKey key)
{
    constexpr SortKey Arrival = (SortKey{1} << ArrivalBits) - 1;
    return {key & ~Arrival, key | Arrival};
}

Instant timeOfKey(SortKey key)
{
    return StorableTimes.start + std::chrono::seconds((key & ((SortKey{1} << KindShift) - 1)) >> ArrivalBits);
}

} // namespace daybook
