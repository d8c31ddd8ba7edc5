#include "core/time/Clock.h"

#include <QThreadStorage>

namespace daybook {

Instant toInstant(const QDateTime &time)
{
    return Instant(std::chrono::milliseconds(time.toMSecsSinceEpoch()));
}

QDateTime Clock::local(Instant time) const
{
    const auto milliseconds = std::chrono::floor<std::chrono::milliseconds>(time).time_since_epoch();
    return QDateTime::fromMSecsSinceEpoch(milliseconds.count(), zone());
}

TimeRange Clock::days(QDate first, QDate last) const
{
    const QTimeZone here = zone();
    const auto startOf = [&here](QDate day) {
        const QDateTime start = day.startOfDay(here);
        return toInstant(start.isValid() ? start : day.addDays(1).startOfDay(here)); // A zone can skip a whole day.
    };
    return {startOf(first), startOf(last.addDays(1))};
}

Instant SystemClock::now() const
{
    return std::chrono::floor<std::chrono::microseconds>(std::chrono::system_clock::now());
}

QTimeZone SystemClock::zone() const
{
    // Asking costs several system calls, and a reply asks for each entry. A traveller's zone changes within a minute.
    static QThreadStorage<std::pair<QTimeZone, Instant>> last;
    auto &[known, knownUntil] = last.localData();
    if (const Instant time = now(); time >= knownUntil) {
        known = QTimeZone::systemTimeZone();
        if (!known.isValid())
            known = QTimeZone(QDateTime::currentDateTime().offsetFromUtc());
        knownUntil = time + 1min;
    }
    return known;
}

} // namespace daybook
