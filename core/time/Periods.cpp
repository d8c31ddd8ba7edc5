#include "core/time/Periods.h"

#include "core/time/PeriodParts.h"

#include <algorithm>
#include <functional>

namespace daybook::timewords {
namespace {

MaybePeriod withCertainty(MaybePeriod period, Certainty certainty)
{
    if (period)
        period->certainty = certainty;
    return period;
}

class PeriodReader
{
public:
    PeriodReader(const Clock &clock, const Anchor &anchor) : m_clock(clock), m_anchor(anchor) {}

    MaybePeriod read(Tokens t) const
    {
        if (t.empty())
            return std::nullopt;
        if (t.front().type == Type::Filler || t.back().type == Type::Filler) {
            const bool leads = t.front().type == Type::Filler;
            const MaybePeriod period = read(leads ? t.subspan(1) : t.first(t.size() - 1));
            return t.front().isMarked && leads ? withCertainty(period, Certainty::Low) : period;
        }
        if (t[0].type == Type::In || t[0].type == Type::For || t[0].type == Type::From) {
            MaybePeriod period = read(t.subspan(1));
            // One does not say "on may".
            if (period && period->certainty == Certainty::Medium && t[0].type != Type::For
                && (!t[0].isMarked || period->unit == Unit::Day))
                period->certainty = Certainty::High;
            return period;
        }
        const bool hasThe = t[0].type == Type::The && t.size() > 1;
        t = t.subspan(hasThe ? 1 : 0);
        MaybePeriod period = t.size() == 1 ? single(t[0], hasThe) : relative(t, hasThe);
        for (const auto rule : {&PeriodReader::recurring, &PeriodReader::offset, &PeriodReader::nested})
            period = period ? period : (this->*rule)(t);
        return period;
    }

private:
    MaybePeriod single(const Token &token, bool hasThe) const
    {
        constexpr int EarliestYear = 1900;
        const Certainty certainty = token.isMarked ? Certainty::Medium : Certainty::High;
        if (token.type == Type::Day)
            return whole(m_today.addDays(token.value), Unit::Day, token.isMarked ? Certainty::Low : certainty);
        if (token.type == Type::Date)
            return whole(token.date, Unit(token.value), certainty);
        if (token.type == Type::Year && token.value >= EarliestYear && token.value <= m_today.year() + 1)
            return whole(QDate(token.value, 1, 1), Unit::Year, Certainty::Medium);
        if (token.type == Type::Unit && hasThe && !token.isMarked)
            return whole(m_today, Unit(token.value), Certainty::Low);
        return std::nullopt;
    }

    Period between(Instant start, Instant end) const
    {
        return {m_clock.local(start).date(), m_clock.local(end).date(), {}, TimeRange{start, end + 1s}};
    }

    Period untilNow(int amount, Unit unit) const
    {
        if (unit >= Unit::Day)
            return {.first = shifted(m_today, -amount, unit), .last = m_today, .endsNow = true};
        return between(m_clock.now() - amount * (unit == Unit::Hour ? 60min : 1min), m_clock.now());
    }

    MaybePeriod ago(const Token &amount, Unit unit) const
    {
        if (unit < Unit::Day) { // Nobody means it to the minute.
            const auto length = amount.value * (unit == Unit::Hour ? 60min : 1min);
            const auto slack = unit == Unit::Hour ? (amount.type == Type::Few ? 120min : 60min) : length / 2 + 1min;
            return between(m_clock.now() - length - slack, m_clock.now() - length + slack);
        }
        const auto back = [&](int count) {
            return whole(shifted(m_today, -count, unit), unit == Unit::Fortnight ? Unit::Week : unit);
        };
        if (amount.type != Type::Few)
            return back(amount.value);
        const MaybePeriod earliest = back(5);
        const MaybePeriod latest = back(2);
        return earliest && latest ? MaybePeriod({earliest->first, latest->last}) : std::nullopt;
    }

    MaybePeriod relative(Tokens t, bool hasThe) const
    {
        const bool isLast = t[0].type == Type::Past || (t[0].type == Type::Shift && t[0].value == -1);
        if (t.size() == 3 && isAmount(t[0]) && reads(t.subspan(1), {Type::Unit, Type::Ago}))
            return withCertainty(ago(t[0], Unit(t[1].value)), t[2].isMarked ? Certainty::Low : Certainty::High);
        if (reads(t, {Type::Unit, Type::Before, Type::Shift}) && t[2].value == -1 && Unit(t[0].value) >= Unit::Day)
            return ago({Type::Number, 2}, Unit(t[0].value));
        if (t.back().type != Type::Unit)
            return std::nullopt;
        const auto unit = Unit(t.back().value);
        if (t.size() == 3 && isLast && isAmount(t[1]))
            return untilNow(t[1].value, unit);
        if (t.size() == 2 && t[0].type == Type::Number && t[0].value > 0)
            return withCertainty(untilNow(t[0].value, unit), Certainty::Low);
        if (t.size() != 2 || t[1].isMarked || (t[0].type != Type::Shift && !isLast))
            return std::nullopt;
        // "Last week" is one of the calendar, and "the last week" the seven days until now.
        const bool isRolling = t[0].type == Type::Past || hasThe || unit <= Unit::Day || unit == Unit::Fortnight;
        const bool isIdiom = unit == Unit::Minute || unit == Unit::Day || unit == Unit::Half || t[0].isMarked;
        return withCertainty(isLast && isRolling ? untilNow(1, unit) : whole(shifted(m_today, t[0].value, unit), unit),
                             isIdiom ? Certainty::Low : Certainty::High);
    }

    std::optional<Part> part(Tokens t) const
    {
        std::optional<Part> found = partOfYear(t);
        return found || t.size() != 1 ? found : partOfMonthOrLess(t[0], m_clock);
    }

    /// The first of a part's periods that `fits`, going from `day` in a direction. 29 February may be eight years away.
    static MaybePeriod nearest(const Part &part, QDate day, int direction,
                               const std::function<bool(const Period &)> &fits)
    {
        const Unit unit = part.within.value_or(Unit::Day);
        for (int step = 0; step <= 8; ++step) {
            const MaybePeriod outer = whole(shifted(day, step * direction, unit), unit);
            if (MaybePeriod period = outer ? part.of(*outer) : outer; period && fits(*period))
                return period;
        }
        return std::nullopt;
    }

    /// `march`, `last friday`, `this morning`.
    MaybePeriod recurring(Tokens t) const
    {
        const bool isShifted = (t[0].type == Type::Shift || t[0].type == Type::Past) && t.size() > 1;
        const std::optional<Part> named = part(t.subspan(isShifted ? 1 : 0));
        if (!named)
            return std::nullopt;
        if (!isShifted) {
            MaybePeriod period =
                nearest(*named, m_anchor.day, m_anchor.looksAhead ? 1 : -1, [this](const Period &each) {
                    return m_anchor.looksAhead ? each.last >= m_anchor.day : each.first <= m_anchor.day;
                });
            if (period)
                period->recursEach = named->within;
            return withCertainty(period, named->certainty);
        }
        const int shift = t[0].type == Type::Past ? -1 : t[0].value;
        const MaybePeriod period = nearest(*named, m_today, shift, [&](const Period &each) {
            return shift == 0 || (shift < 0 ? each.last < m_today : each.first > m_today);
        });
        // "This may fail", "the last second", "this h1".
        const bool isIdiom = t[0].isMarked || t[1].isMarked || t[1].type == Type::Half || t[1].type == Type::Ordinal;
        return withCertainty(period, isIdiom ? Certainty::Low : Certainty::High);
    }

    /// `the day before yesterday`, `2 weeks after 5 march`, `the friday before 2024-03-05`.
    MaybePeriod offset(Tokens t) const
    {
        const size_t at = isAmount(t[0]) ? 1 : 0;
        if (t.size() < at + 3 || (t[at + 1].type != Type::Before && t[at + 1].type != Type::After))
            return std::nullopt;
        const int direction = t[at + 1].type == Type::After ? 1 : -1;
        const MaybePeriod other = read(t.subspan(at + 2));
        if (!other)
            return std::nullopt;
        const QDate edge = direction > 0 ? other->last : other->first;
        MaybePeriod period;
        if (const std::optional<Part> named = at == 0 ? part(t.first(1)) : std::nullopt;
            named && named->within == Unit::Week) {
            period = nearest(*named, edge, direction,
                             [&](const Period &each) { return direction > 0 ? each.first > edge : each.last < edge; });
        } else if (t[at].type == Type::Unit && Unit(t[at].value) >= Unit::Day && (at == 1 || !t[at].isMarked)) {
            const int amount = at == 0 ? 1 : t[0].value;
            const QDate farthest = shifted(edge, direction * amount, Unit(t[at].value));
            const QDate closest = shifted(edge, direction * (amount - 1), Unit(t[at].value)).addDays(direction);
            period = farthest == closest ? whole(farthest, Unit::Day)
                                         : Period{std::min(farthest, closest), std::max(farthest, closest)};
        }
        return withCertainty(period, other->certainty);
    }

    /// `march 2024`, `friday of last week`, `yesterday evening`, `the first week of may`.
    MaybePeriod nested(Tokens t) const
    {
        constexpr size_t LongestPart = 3;
        for (size_t length = std::min(LongestPart, t.size() - 1); length > 0; --length) {
            const Tokens rest = t.subspan(length);
            // "The last week" needs its "of".
            const bool isLinked = rest[0].type == Type::For || rest[0].type == Type::In || t[0].type == Type::Portion;
            std::optional<Part> inner = part(t.first(length));
            if (MaybePeriod period = inner ? partOf(*inner, rest) : std::nullopt)
                return period;
            inner = isLinked ? partOfAnything(t.first(length)) : std::nullopt;
            if (MaybePeriod period = inner ? partOf(*inner, rest) : std::nullopt)
                return period;

            inner = part(t.last(length));
            Tokens before = t.first(t.size() - length);
            while (before.size() > 1
                   && (before.back().type == Type::For || before.back().type == Type::In
                       || before.back().type == Type::The))
                before = before.first(before.size() - 1);
            // "This year may be".
            if (const MaybePeriod period = inner ? partOf(*inner, before) : std::nullopt)
                return t.back().isMarked ? withCertainty(period, Certainty::Low) : period;
        }
        return std::nullopt;
    }

    MaybePeriod partOf(const Part &inner, Tokens rest) const
    {
        const bool isYear = inner.within == Unit::Year && rest.back().type == Type::Year && rest.back().value > 0
                            && (rest.size() == 1 || reads(rest, {Type::For, Type::Year}));
        const MaybePeriod outer = isYear ? whole(QDate(rest.back().value, 1, 1), Unit::Year) : read(rest);
        if (!outer || outer->exact)
            return std::nullopt;
        MaybePeriod period;
        if (!inner.within || inner.within == outer->unit) {
            period = inner.of(*outer);
        } else if (const MaybePeriod week = whole(outer->first, Unit::Week);
                   week && inner.within == Unit::Week && outer->unit == Unit::Day) {
            period = inner.of(*week); // "Friday 5 March" says the day twice.
            period = period && period->first == outer->first ? period : std::nullopt;
        }
        if (period)
            period->recursEach = outer->recursEach;
        return withCertainty(period, outer->certainty == Certainty::Low ? Certainty::Low : Certainty::High);
    }

    const Clock &m_clock;
    Anchor m_anchor;
    QDate m_today = m_clock.today();
};

} // namespace

TimeRange Period::range(const Clock &clock) const
{
    TimeRange all = exact ? *exact : clock.days(first, last);
    if (endsNow)
        all.end = std::min(all.end, clock.now() + 1s);
    return all;
}

std::optional<Period> readPeriod(Tokens tokens, const Clock &clock, const Anchor &anchor)
{
    const MaybePeriod period = PeriodReader(clock, anchor).read(tokens);
    return period && period->first.year() >= 1 && period->last.year() <= 9999 ? period : std::nullopt;
}

} // namespace daybook::timewords
