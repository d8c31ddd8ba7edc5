#include "core/time/TimeExpression.h"

#include "core/base/Text.h"

#include <QHash>
#include <QRegularExpression>

#include <array>

namespace daybook {
namespace {

/// Local days, both ends included.
struct Days
{
    QDate first;
    QDate last;
    bool endsNow = false;
};

enum class Unit { Day, Week, Month, Year };
using Words = QStringList;

constexpr std::array<QStringView, 12> MonthNames{u"january",   u"february", u"march",    u"april",
                                                 u"may",       u"june",     u"july",     u"august",
                                                 u"september", u"october",  u"november", u"december"};
constexpr std::array<QStringView, 7> WeekdayNames{u"monday", u"tuesday",  u"wednesday", u"thursday",
                                                  u"friday", u"saturday", u"sunday"};
constexpr std::array<QStringView, 4> UnitNames{u"day", u"week", u"month", u"year"};
constexpr std::array<QStringView, 12> NumberNames{u"one",   u"two",   u"three", u"four", u"five",   u"six",
                                                  u"seven", u"eight", u"nine",  u"ten",  u"eleven", u"twelve"};
constexpr qsizetype MostWords = 7; // 15 January 2024 .. 16 January 2024

/// The word's place in `names` counted from 1, or 0.
template <size_t Count>
int placeIn(const std::array<QStringView, Count> &names, QStringView word, bool mayAbbreviate = false)
{
    const auto found = std::ranges::find_if(names, [&](QStringView name) {
        return name == word || (mayAbbreviate && (word.size() == 3 || word == u"sept") && name.startsWith(word));
    });
    return found == names.end() ? 0 : int(found - names.begin()) + 1;
}

int monthOf(QStringView word)
{
    return placeIn(MonthNames, word.endsWith(u'.') ? word.chopped(1) : word, true);
}

/// The value of a word of `least` to `most` digits, or 0.
int digitsOf(QStringView word, qsizetype least, qsizetype most)
{
    const bool isDigits = std::ranges::all_of(word, [](QChar unit) { return unit >= u'0' && unit <= u'9'; });
    return isDigits && word.size() >= least && word.size() <= most ? word.toInt() : 0;
}

int dayOf(QStringView word)
{
    const bool isOrdinal = word.endsWith(u"st") || word.endsWith(u"nd") || word.endsWith(u"rd") || word.endsWith(u"th");
    return digitsOf(isOrdinal ? word.chopped(2) : word, 1, 2);
}

int amountOf(QStringView word)
{
    return std::max(digitsOf(word, 1, 4), placeIn(NumberNames, word));
}

std::optional<Unit> unitOf(QStringView word)
{
    const int place = placeIn(UnitNames, word.endsWith(u's') ? word.chopped(1) : word);
    return place > 0 ? std::optional(Unit(place - 1)) : std::nullopt;
}

QDate unitsBefore(QDate day, int amount, Unit unit)
{
    if (unit == Unit::Day || unit == Unit::Week)
        return day.addDays(qint64{-amount} * (unit == Unit::Week ? 7 : 1));
    return day.addMonths(-amount * (unit == Unit::Year ? 12 : 1));
}

/// The calendar day, week, month or year that `day` is in.
std::optional<Days> periodOf(QDate day, Unit unit)
{
    if (!day.isValid())
        return std::nullopt;
    switch (unit) {
    case Unit::Week:
        return Days{day.addDays(1 - day.dayOfWeek()), day.addDays(7 - day.dayOfWeek())};
    case Unit::Month:
        return Days{day.addDays(1 - day.day()), day.addDays(day.daysInMonth() - day.day())};
    case Unit::Year:
        return Days{QDate(day.year(), 1, 1), QDate(day.year(), 12, 31)};
    case Unit::Day:
        break;
    }
    return Days{day, day};
}

QDate latestWeekday(QDate notAfter, int weekday)
{
    return notAfter.addDays(-((notAfter.dayOfWeek() - weekday + 7) % 7));
}

/// The latest such date that has begun. 29 February may be eight years back.
QDate latestDate(QDate today, int month, int day)
{
    for (int year = today.year(); year >= today.year() - 8; --year) {
        if (const QDate date(year, month, day); date.isValid() && date <= today)
            return date;
    }
    return {};
}

std::optional<Days> readRelative(const Words &words, QDate today)
{
    const QString &first = words.front();
    const bool isLast = first == u"last" || first == u"past";
    if (words.size() == 1 && (first == u"today" || first == u"yesterday"))
        return periodOf(today.addDays(first == u"today" ? 0 : -1), Unit::Day);
    if (words.size() == 2) {
        const auto unit = words[1].endsWith(u's') ? std::nullopt : unitOf(words[1]);
        if (unit && *unit != Unit::Day && (first == u"last" || first == u"this" || first == u"current"))
            return periodOf(unitsBefore(today, isLast ? 1 : 0, *unit), *unit);
        if (const int weekday = placeIn(WeekdayNames, words[1]); weekday > 0 && first == u"last")
            return periodOf(latestWeekday(today.addDays(-1), weekday), Unit::Day);
    }
    if (words.size() == 3) {
        if (const auto unit = unitOf(words[2]); unit && isLast && amountOf(words[1]) > 0)
            return Days{unitsBefore(today, amountOf(words[1]), *unit), today, true};
        if (const auto unit = unitOf(words[1]); unit && words[2] == u"ago" && amountOf(first) > 0)
            return periodOf(unitsBefore(today, amountOf(first), *unit), *unit);
    }
    return std::nullopt;
}

std::optional<Days> readNumericDate(const QString &word)
{
    const QList<QStringView> parts = QStringView(word).split(u'-');
    if (parts.size() == 2)
        return periodOf(QDate(digitsOf(parts[0], 4, 4), digitsOf(parts[1], 2, 2), 1), Unit::Month);
    if (parts.size() == 3)
        return periodOf(QDate(digitsOf(parts[0], 4, 4), digitsOf(parts[1], 1, 2), digitsOf(parts[2], 1, 2)), Unit::Day);
    return std::nullopt;
}

std::optional<Days> readNamedMonth(Words words, QDate today)
{
    const int year = words.size() > 1 ? digitsOf(words.back(), 4, 4) : 0;
    if (year > 0)
        words.removeLast();
    if (words.size() == 3 && words[1] == u"of")
        words.removeAt(1);
    if (words.size() == 2 && monthOf(words[1]) > 0)
        words.swapItemsAt(0, 1);
    const int month = monthOf(words.front());
    if (month == 0 || words.size() > 2)
        return std::nullopt;
    const int day = words.size() == 2 ? dayOf(words[1]) : 1;
    return periodOf(year > 0 ? QDate(year, month, day) : latestDate(today, month, day),
                    words.size() == 2 ? Unit::Day : Unit::Month);
}

/// Spells a Chinese or Japanese expression in English, or returns nothing.
Words translated(const QString &word)
{
    static const QHash<QString, QString> fixed{
        {u"今天"_s, u"today"_s},      {u"今日"_s, u"today"_s},        {u"昨天"_s, u"yesterday"_s},
        {u"昨日"_s, u"yesterday"_s},  {u"前天"_s, u"2 days ago"_s},   {u"本周"_s, u"this week"_s},
        {u"这周"_s, u"this week"_s},  {u"本週"_s, u"this week"_s},    {u"今週"_s, u"this week"_s},
        {u"上周"_s, u"last week"_s},  {u"上週"_s, u"last week"_s},    {u"先週"_s, u"last week"_s},
        {u"本月"_s, u"this month"_s}, {u"这个月"_s, u"this month"_s}, {u"今月"_s, u"this month"_s},
        {u"上月"_s, u"last month"_s}, {u"上个月"_s, u"last month"_s}, {u"上個月"_s, u"last month"_s},
        {u"先月"_s, u"last month"_s}, {u"今年"_s, u"this year"_s},    {u"去年"_s, u"last year"_s},
        {u"昨年"_s, u"last year"_s}};
    static const QRegularExpression recent(uR"(^(?:最近|过去|過去)(\d+)(?:(天|日間?)|(周|週間?)|[个個ヶか]月)$)"_s);
    static const QRegularExpression date(uR"(^(\d{4})年(\d{1,2})月(?:(\d{1,2})[日号])?$)"_s);

    if (const auto found = fixed.constFind(word); found != fixed.cend())
        return found->split(u' ');
    if (const auto match = recent.match(word); match.hasMatch())
        return {u"last"_s, match.captured(1),
                match.hasCaptured(2)   ? u"days"_s
                : match.hasCaptured(3) ? u"weeks"_s
                                       : u"months"_s};
    if (const auto match = date.match(word); match.hasMatch()) {
        const QString month = match.captured(1) + u'-' + match.captured(2).rightJustified(2, u'0');
        return {match.hasCaptured(3) ? month + u'-' + match.captured(3) : month};
    }
    return {};
}

std::optional<Days> readPeriod(const Words &words, QDate today)
{
    if (words.isEmpty())
        return std::nullopt;
    if (words.size() == 1 && words[0].back().script() == QChar::Script_Han)
        return readPeriod(translated(words[0]), today);
    if (const auto days = words.size() == 1 ? readNumericDate(words[0]) : std::nullopt)
        return days;
    if (const auto days = readRelative(words, today))
        return days;
    return readNamedMonth(words, today);
}

std::optional<Days> readSpan(const Words &words, QDate today)
{
    if (const qsizetype dots = words.indexOf(u".."); dots >= 0) {
        const auto from = readPeriod(words.first(dots), today);
        const auto to = readPeriod(words.mid(dots + 1), today);
        return from && to ? std::optional(Days{from->first, to->last}) : std::nullopt;
    }
    if (words.size() > 1 && words[0] == u"since") {
        const int weekday = words.size() == 2 ? placeIn(WeekdayNames, words[1]) : 0;
        const auto from =
            weekday > 0 ? periodOf(latestWeekday(today, weekday), Unit::Day) : readPeriod(words.mid(1), today);
        return from ? std::optional(Days{from->first, today, true}) : std::nullopt;
    }
    const bool hasPreposition = words.size() > 1 && (words[0] == u"in" || words[0] == u"on" || words[0] == u"during");
    return readPeriod(words.mid(hasPreposition ? 1 : 0), today);
}

/// Not a span that ends before it starts, as `since` a day to come does, nor one from before the year 1.
std::optional<Days> readDays(const Words &words, QDate today)
{
    const auto days = readSpan(words, today);
    return days && days->first <= days->last && days->first.year() >= 1 ? days : std::nullopt;
}

Words timeWords(const QString &text)
{
    QString plain = text.toLower();
    for (const QChar mark : QStringView(u",?!？！"))
        plain.replace(mark, u' ');
    if (plain.endsWith(u'.') && !plain.endsWith(u".."))
        plain.chop(1);
    return plain.replace(u".."_s, u" .. "_s).simplified().split(u' ', Qt::SkipEmptyParts);
}

TimeRange toRange(const Days &days, const Clock &clock)
{
    TimeRange range = clock.days(days.first, days.last);
    if (days.endsNow)
        range.end = std::min(range.end, clock.now() + 1s);
    return range;
}

/// Whether a month's name among other words is as likely to mean something else: "may crash", "dec counter".
bool isDoubtfulMonth(const Words &words)
{
    if (words.size() == 2 && words[0] == u"on")
        return monthOf(words[1]) > 0;
    if (words.size() != 1 || monthOf(words[0]) == 0)
        return false;
    return placeIn(MonthNames, words[0]) == 0 || words[0] == u"may" || words[0] == u"march" || words[0] == u"august";
}

} // namespace

Result<TimeRange> parseTimeExpression(const QString &expression, const Clock &clock)
{
    if (const auto days = readDays(timeWords(expression), clock.today()))
        return toRange(*days, clock);
    return Error{ErrorCode::Invalid,
                 tr("\"%1\" is not a time that Daybook knows. Examples: today, yesterday, this week, last month, "
                    "last 3 days, 3 days ago, last friday, since monday, january 2024, 2024-01-15, "
                    "2024-01-01..2024-03-31, 上周, 先月.")
                     .arg(oneLine(expression, 80))};
}

std::optional<TimePhrase> findTimePhrase(const QStringList &words, const Clock &clock)
{
    const QDate today = clock.today();
    for (qsizetype first = 0; first < words.size(); ++first) {
        for (qsizetype count = std::min(MostWords, words.size() - first); count > 0; --count) {
            const Words run = timeWords(words.mid(first, count).join(u' '));
            const bool isAlone = words.size() == 1 && run.size() == 1 && placeIn(MonthNames, run[0]) > 0;
            if (const auto days = readDays(run, today); days && (isAlone || !isDoubtfulMonth(run)))
                return TimePhrase{first, count, toRange(*days, clock)};
        }
    }
    return std::nullopt;
}

} // namespace daybook
