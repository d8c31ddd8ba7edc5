#include "core/time/TimeExpression.h"

#include "core/base/Text.h"
#include "core/time/PeriodParts.h"

#include <algorithm>

namespace daybook {
namespace timewords {
namespace {

/// As in "from the first week of march 2024 to the end of last month". It also bounds the work of reading.
constexpr size_t MostTokens = 14;

struct Reading
{
    TimeRange range;
    Certainty certainty = Certainty::High;
};

/// expression = all time | PERIOD | since PERIOD | before PERIOD | after PERIOD | until PERIOD
///            | [from] PERIOD to PERIOD | between PERIOD and PERIOD
class ExpressionReader
{
public:
    explicit ExpressionReader(const Clock &clock) : m_clock(clock) {}

    /// Not a span that ends before it starts, as `since` a day to come does.
    std::optional<Reading> read(Tokens t) const
    {
        if (t.empty() || t.size() > MostTokens)
            return std::nullopt;
        if (t.back().type == Type::Always && (t.size() == 1 || reads(t, {Type::For, Type::Always})))
            return Reading{{}, Certainty::Low};
        std::optional<Reading> reading = bound(t);
        if (const MaybePeriod one = reading ? std::nullopt : period(t))
            reading = {one->range(m_clock), one->certainty};
        for (size_t at = 1; !reading && at + 1 < t.size(); ++at)
            reading = span(t.first(at), t[at].type, t.subspan(at + 1));
        return reading && reading->range.start < reading->range.end ? reading : std::nullopt;
    }

private:
    MaybePeriod period(Tokens t) const { return readPeriod(t, m_clock, {m_today}); }
    Instant startOf(const Period &period) const { return period.moment.value_or(period.range(m_clock).start); }
    Instant endOf(const Period &period) const { return period.moment.value_or(period.range(m_clock).end); }

    std::optional<Reading> since(const MaybePeriod &from) const
    {
        return from ? std::optional(Reading{{startOf(*from), m_clock.now() + 1s}}) : std::nullopt;
    }

    std::optional<Reading> bound(Tokens t) const
    {
        if (t.back().type == Type::Onwards)
            return since(period(t.first(t.size() - 1)));
        if (t[0].type == Type::Since)
            return since(period(t.subspan(1)));
        const bool isBound = t[0].type == Type::Before || t[0].type == Type::After || t[0].type == Type::Until;
        const MaybePeriod other = isBound ? period(t.subspan(1)) : std::nullopt;
        if (!other)
            return std::nullopt;
        const TimeRange range = t[0].type == Type::After
                                    ? TimeRange{.start = endOf(*other)}
                                    : TimeRange{.end = t[0].type == Type::Until ? endOf(*other) : startOf(*other)};
        return Reading{range, other->certainty == Certainty::Low ? Certainty::Low : Certainty::High};
    }

    /// The 7 of `march 5 to 7`, and the 5 of `5 to 7 march`.
    static MaybePeriod dayBeside(Tokens t, const MaybePeriod &other)
    {
        if (!other || other->unit != Unit::Day || t.empty() || t.back().type != Type::Number
            || !std::ranges::all_of(t.first(t.size() - 1), [](const Token &token) {
                   return token.type == Type::From || token.type == Type::Filler;
               }))
            return std::nullopt;
        return whole(QDate(other->first.year(), other->first.month(), t.back().value), Unit::Day);
    }

    std::optional<Reading> span(Tokens left, Type link, Tokens right) const
    {
        const bool isBetween = left[0].type == Type::Between;
        if (link != Type::And
            && (isBetween || (link != Type::To && link != Type::Until && link != Type::Dots && link != Type::Dash)))
            return std::nullopt;
        left = left.subspan(isBetween ? 1 : 0);
        MaybePeriod from = period(left);
        if (right.back().type == Type::Now && (right.size() == 1 || reads(right, {Type::The, Type::Now})))
            return since(from);
        MaybePeriod to = period(right);
        const auto namesMonth = [](Tokens t) { return std::ranges::find(t, Type::Month, &Token::type) != t.end(); };
        if (from && !to && namesMonth(left))
            return spanOfDays(left, from, right);
        if (!from && to && namesMonth(right))
            from = dayBeside(left, to);
        if (!from || !to)
            return std::nullopt;

        // An end that names no year is the nearest to the other.
        if (from->recursEach && !to->recursEach)
            from = readPeriod(left, m_clock, {to->first > m_today ? to->last : std::min(to->last, m_today)});
        else if (to->recursEach
                 && (to->last < from->first || to->recursEach == Unit::Day
                     || (to->recursEach == Unit::Year && link != Type::Dots)))
            to = readPeriod(right, m_clock, {from->first, true});
        if (!from || !to)
            return std::nullopt;
        if (link == Type::And && !isBetween) { // "Today and yesterday".
            if (to->first < from->first)
                std::swap(from, to);
            if (endOf(*from) != startOf(*to))
                return std::nullopt;
        }
        Certainty certainty = std::max(from->certainty, to->certainty);
        if (certainty == Certainty::Medium && link != Type::Dash)
            certainty = Certainty::High;
        return Reading{{startOf(*from), endOf(*to)}, certainty};
    }

    /// `march 5 to 7`, and `march 5-7 2024`, whose year is that of both.
    std::optional<Reading> spanOfDays(Tokens left, MaybePeriod from, Tokens right) const
    {
        if (reads(right, {Type::Number, Type::Year})) {
            from = readPeriod(left, m_clock, {QDate(right[1].value, 12, 31)});
            right = right.first(1);
        }
        const MaybePeriod to = dayBeside(right, from);
        return from && to ? std::optional(Reading{{startOf(*from), endOf(*to)}}) : std::nullopt;
    }

    const Clock &m_clock;
    QDate m_today = m_clock.today();
};

} // namespace
} // namespace timewords

Result<TimeRange> parseTimeExpression(const QString &expression, const Clock &clock)
{
    constexpr qsizetype Longest = 200;
    const QStringList words = expression.size() > Longest ? QStringList() : timewords::wordsOf(expression);
    if (const auto reading = timewords::ExpressionReader(clock).read(timewords::tokensOf(words)))
        return reading->range;
    return Error{
        ErrorCode::Invalid,
        tr("\"%1\" is not a time that Daybook knows. Examples: today, yesterday evening, this week, last month, "
           "last 3 days, 3 days ago, last friday, since monday, before march, january 2024, Q3 2025, "
           "2024-01-15, 2024-01-01..2024-03-31, all time, 上周, 先月.")
            .arg(oneLine(expression, 80))};
}

std::optional<TimePhrase> findTimePhrase(const QStringList &words, const Clock &clock)
{
    using namespace timewords;
    QList<QStringList> plain; // Empty for a word that is in no expression.
    for (const QString &word : words) {
        const QStringList parts = wordsOf(word);
        plain << (std::ranges::all_of(parts, mayBeTime) ? parts : QStringList());
    }
    const ExpressionReader reader(clock);
    for (qsizetype first = 0; first < words.size(); ++first) {
        qsizetype count = 0;
        while (size_t(count) < MostTokens && !plain.value(first + count).isEmpty())
            ++count;
        for (; count > 0; --count) {
            QStringList run;
            for (const QStringList &parts : plain.sliced(first, count))
                run += parts;
            const std::optional<Reading> reading = reader.read(tokensOf(run));
            const bool isAlone =
                words.size() == 1
                && (run == QStringList{u"may"_s} || run == QStringList{u"march"_s} || run == QStringList{u"august"_s});
            if (reading && (reading->certainty == Certainty::High || isAlone))
                return TimePhrase{first, count, reading->range};
        }
    }
    return std::nullopt;
}

} // namespace daybook
