#pragma once

#include <QDateTime>
#include <QTimeZone>

#include <chrono>

namespace daybook {

using namespace std::chrono_literals;

/// A moment in UTC, to the microsecond.
using Instant = std::chrono::sys_time<std::chrono::microseconds>;

/// From `start` up to but not including `end`. The defaults leave a side open.
struct TimeRange
{
    Instant start = Instant::min();
    Instant end = Instant::max();

    bool contains(Instant time) const { return start <= time && time < end; }
    TimeRange intersected(const TimeRange &other) const
    {
        return {std::max(start, other.start), std::min(end, other.end)};
    }
    bool operator==(const TimeRange &) const = default;
};

/// The times that a record can have: those whose year, in UTC, has four digits.
constexpr TimeRange StorableTimes{std::chrono::sys_days(std::chrono::year(1) / 1 / 1),
                                  std::chrono::sys_days(std::chrono::year(10000) / 1 / 1)};

Instant toInstant(const QDateTime &time);

/// The present and the user's time zone. It is injected so that tests can set both. Any thread may use one.
class Clock
{
public:
    virtual ~Clock() = default;
    virtual Instant now() const = 0;
    virtual QTimeZone zone() const = 0;

    QDateTime local(Instant time) const;
    QDate today() const { return local(now()).date(); }
    /// The local days from `first` to `last`, both included.
    TimeRange days(QDate first, QDate last) const;
};

class SystemClock final : public Clock
{
public:
    Instant now() const override;
    QTimeZone zone() const override;
};

} // namespace daybook
