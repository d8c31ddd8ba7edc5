#include "core/time/TimeText.h"

#include "core/base/Strings.h"

#include <array>
#include <charconv>

namespace daybook {
namespace {

enum class Fraction { Never, IfAny, Always };

/// Prints a time's fields as they stand. QDateTime::toString() costs ten times as much.
QString wallTime(Instant time, char separator, Fraction fraction)
{
    const auto day = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date(day);
    const std::chrono::hh_mm_ss clock(time - day);
    // A reply spells the time of each entry, and snprintf() would take a twentieth of the call.
    QString text;
    text.reserve(32);
    const auto add = [&text](qint64 number, qsizetype width, char after) {
        std::array<char, 24> digits{};
        const char *end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
        text.resize(text.size() + std::max<qsizetype>(0, width - (end - digits.data())), u'0');
        text += QLatin1StringView(digits.data(), end);
        if (after != 0)
            text += QLatin1Char(after);
    };
    const bool hasFraction = fraction == Fraction::Always || (fraction == Fraction::IfAny && clock.subseconds() != 0us);
    add(int(date.year()), 4, '-');
    add(unsigned(date.month()), 2, '-');
    add(unsigned(date.day()), 2, separator);
    add(clock.hours().count(), 2, ':');
    add(clock.minutes().count(), 2, ':');
    add(clock.seconds().count(), 2, hasFraction ? '.' : 0);
    if (hasFraction)
        add(clock.subseconds().count(), 6, 0);
    return text;
}

Instant shiftedToZone(Instant time, const Clock &clock)
{
    return time + std::chrono::seconds(clock.local(time).offsetFromUtc());
}

/// Reads a text from left to right.
class TimeScanner
{
public:
    explicit TimeScanner(QStringView text) : m_rest(text) {}

    bool atEnd() const { return m_rest.isEmpty(); }

    bool skip(QStringView anyOf)
    {
        if (atEnd() || !anyOf.contains(m_rest.front()))
            return false;
        m_rest = m_rest.mid(1);
        return true;
    }

    /// Exactly `count` digits, or -1.
    int digits(qsizetype count)
    {
        int value = 0;
        for (qsizetype i = 0; i < count; ++i) {
            if (i >= m_rest.size() || m_rest[i] < u'0' || m_rest[i] > u'9')
                return -1;
            value = value * 10 + m_rest[i].digitValue();
        }
        m_rest = m_rest.mid(count);
        return value;
    }

    int digitsAfter(QStringView separators, qsizetype count) { return skip(separators) ? digits(count) : -1; }

private:
    QStringView m_rest;
};

std::optional<std::chrono::microseconds> scanTimeOfDay(TimeScanner &scanner)
{
    const int hour = scanner.digits(2);
    const int minute = scanner.digitsAfter(u":", 2);
    const int second = scanner.skip(u":") ? scanner.digits(2) : 0;
    if (!QTime::isValid(hour, minute, second))
        return std::nullopt;
    std::chrono::microseconds time = hour * 1h + minute * 1min + second * 1s;
    if (scanner.skip(u".,")) {
        for (int scale = 100'000, digit = 0; (digit = scanner.digits(1)) >= 0; scale /= 10)
            time += digit * scale * 1us;
    }
    return time;
}

std::optional<std::chrono::minutes> scanOffset(TimeScanner &scanner)
{
    scanner.skip(u" ");
    if (scanner.skip(u"Zz"))
        return 0min;
    const bool isWest = scanner.skip(u"-");
    const int hours = isWest || scanner.skip(u"+") ? scanner.digits(2) : -1;
    const int minutes = scanner.skip(u":") || !scanner.atEnd() ? scanner.digits(2) : 0;
    if (!QTime::isValid(hours, minutes, 0))
        return std::nullopt;
    return (isWest ? -1 : 1) * (hours * 1h + minutes * 1min);
}

/// The moment at which clocks in `zone` show `wall`. A time that they skip is read by the offset before the skip.
Instant fromWallTime(Instant wall, const QTimeZone &zone)
{
    static const QTimeZone utc = QTimeZone::utc();
    if (zone == utc)
        return wall;
    const auto offsetAt = [&zone](Instant time) {
        const qint64 seconds = std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
        return std::chrono::seconds(zone.offsetFromUtc(QDateTime::fromSecsSinceEpoch(seconds, utc)));
    };
    const auto before = offsetAt(wall - 24h);
    const auto after = offsetAt(wall + 24h);
    const bool isAfter = before != after && offsetAt(wall - before) != before && offsetAt(wall - after) == after;
    return wall - (isAfter ? after : before);
}

} // namespace

QString sqlTime(Instant time)
{
    return wallTime(time, ' ', Fraction::Never);
}

QString localTime(Instant time, const Clock &clock)
{
    return sqlTime(shiftedToZone(time, clock));
}

QString localIsoTime(Instant time, const Clock &clock)
{
    return wallTime(shiftedToZone(time, clock), 'T', Fraction::Always);
}

QString utcIsoTime(Instant time)
{
    return wallTime(time, 'T', Fraction::IfAny) + u'Z';
}

std::optional<Instant> parseIsoTime(QStringView text, const QTimeZone &zone)
{
    TimeScanner scanner(text.trimmed());
    const int year = scanner.digits(4);
    const int month = scanner.digitsAfter(u"-", 2);
    const int day = scanner.digitsAfter(u"-", 2);
    if (year < 1 || !QDate::isValid(year, month, day))
        return std::nullopt;
    Instant wall = std::chrono::sys_days(std::chrono::year(year) / month / day);
    if (scanner.skip(u"Tt ")) {
        const auto timeOfDay = scanTimeOfDay(scanner);
        if (!timeOfDay)
            return std::nullopt;
        wall += *timeOfDay;
    }
    std::optional<Instant> time;
    if (scanner.atEnd())
        time = fromWallTime(wall, zone);
    else if (const auto offset = scanOffset(scanner); offset && scanner.atEnd())
        time = wall - *offset;
    return time && StorableTimes.contains(*time) ? time : std::nullopt;
}

QString describe(const TimeRange &range, const Clock &clock)
{
    const auto day = [&clock](Instant time) { return clock.local(time).date().toString(Qt::ISODate); };
    if (range.start == Instant::min())
        return range.end == Instant::max() ? tr("any time") : tr("before %1").arg(day(range.end));
    if (range.end == Instant::max())
        return tr("since %1").arg(day(range.start));
    const QString first = day(range.start);
    const QString last = day(range.end - 1us);
    return first == last ? first : tr("%1 to %2").arg(first, last);
}

} // namespace daybook
