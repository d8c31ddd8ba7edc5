#include "core/time/PeriodParts.h"

#include <algorithm>
#include <array>

namespace daybook::timewords {
namespace {

int monthsIn(Unit unit)
{
    constexpr std::array Months{0, 0, 0, 0, 0, 1, 3, 6, 12};
    return Months.at(size_t(unit));
}

Period hoursOf(QDate day, int fromMinute, int toMinute, const Clock &clock)
{
    const auto at = [&](int minute) {
        const QDate date = day.addDays(minute / (24 * 60));
        const QDateTime time(date, QTime(minute / 60 % 24, minute % 60), clock.zone());
        // A change of the clocks may skip it.
        return time.isValid() ? toInstant(time) : clock.days(date, date).start + minute % (24 * 60) * 1min;
    };
    return {.first = day, .last = day, .exact = TimeRange{at(fromMinute), at(toMinute)}};
}

} // namespace

bool reads(Tokens tokens, std::initializer_list<Type> types)
{
    return std::ranges::equal(tokens, types, {}, &Token::type);
}

bool isAmount(const Token &token)
{
    return token.value > 0
           && (token.type == Type::Number || token.type == Type::Amount || token.type == Type::Few
               || token.type == Type::Year);
}

QDate shifted(QDate day, int amount, Unit unit)
{
    if (unit >= Unit::Month)
        return day.addMonths(amount * monthsIn(unit));
    return day.addDays(qint64{amount} * (unit == Unit::Day ? 1 : unit == Unit::Week ? 7 : 14));
}

MaybePeriod whole(QDate day, Unit unit, Certainty certainty)
{
    if (!day.isValid() || unit < Unit::Day)
        return std::nullopt;
    if (unit >= Unit::Month)
        day = QDate(day.year(), day.month() - (day.month() - 1) % monthsIn(unit), 1);
    else if (unit != Unit::Day)
        day = day.addDays(1 - day.dayOfWeek());
    return Period{.first = day, .last = shifted(day, 1, unit).addDays(-1), .unit = unit, .certainty = certainty};
}

std::optional<Part> partOfYear(Tokens t)
{
    const auto nth = [](int number, Unit unit) {
        return [=](const Period &year) {
            return whole(QDate(year.first.year(), 1 + (number - 1) * monthsIn(unit), 1), unit);
        };
    };
    if (reads(t, {Type::Month}))
        return Part{Unit::Year, t[0].isMarked ? Certainty::Medium : Certainty::High, nth(t[0].value, Unit::Month)};
    if (reads(t, {Type::Quarter}) || reads(t, {Type::Half})) {
        const bool isHalf = t[0].type == Type::Half;
        return Part{Unit::Year, isHalf ? Certainty::Low : Certainty::Medium,
                    nth(t[0].value, isHalf ? Unit::Half : Unit::Quarter)};
    }
    if (reads(t, {Type::Ordinal, Type::Unit}) && (Unit(t[1].value) == Unit::Quarter || Unit(t[1].value) == Unit::Half))
        return Part{Unit::Year, Certainty::Low, nth(t[0].value, Unit(t[1].value))};
    if (reads(t, {Type::Unit, Type::Number}) && Unit(t[0].value) == Unit::Week) {
        return Part{Unit::Year, Certainty::Low, [number = t[1].value](const Period &year) {
                        const QDate day = shifted(QDate(year.first.year(), 1, 4), number - 1, Unit::Week);
                        return day.weekNumber() == number ? whole(day, Unit::Week) : std::nullopt;
                    }};
    }
    if (t.size() != 2 && (t.size() != 3 || (t[1].type != Type::For && t[1].type != Type::The)))
        return std::nullopt;
    const auto [month, day] =
        t[0].type == Type::Month ? std::pair(t.front(), t.back()) : std::pair(t.back(), t.front());
    if (month.type != Type::Month || (day.type != Type::Number && day.type != Type::Ordinal)
        || (t.size() == 3 && day.type == Type::Number && t[0].type == Type::Month))
        return std::nullopt;
    return Part{Unit::Year, month.isMarked && day.isMarked ? Certainty::Medium : Certainty::High,
                [m = month.value, d = day.value](const Period &year) {
                    return whole(QDate(year.first.year(), m, d), Unit::Day);
                }};
}

std::optional<Part> partOfMonthOrLess(const Token &token, const Clock &clock)
{
    const int value = token.value;
    switch (token.type) {
    case Type::Ordinal:
        return Part{Unit::Month, Certainty::Low, [=](const Period &month) {
                        return whole(QDate(month.first.year(), month.first.month(), value), Unit::Day);
                    }};
    case Type::Weekday:
        return Part{Unit::Week, Certainty::Low,
                    [=](const Period &week) { return whole(week.first.addDays(value - 1), Unit::Day); }};
    case Type::Weekend:
        return Part{Unit::Week, Certainty::Low,
                    [](const Period &week) { return Period{week.last.addDays(-1), week.last}; }};
    case Type::DayPart:
        return Part{Unit::Day, Certainty::Low, [value, &clock](const Period &day) {
                        constexpr auto Hours =
                            std::to_array<std::pair<int, int>>({{0, 12}, {12, 18}, {17, 24}, {18, 30}});
                        const auto [from, to] = Hours.at(size_t(value));
                        return hoursOf(day.first, from * 60, to * 60, clock);
                    }};
    case Type::Time:
        return Part{Unit::Day, Certainty::Low, [value, &clock](const Period &day) {
                        Period hour = hoursOf(day.first, value / 60 * 60, value / 60 * 60 + 60, clock);
                        hour.moment = hour.range(clock).start + value % 60 * 1min;
                        return hour;
                    }};
    default:
        return std::nullopt;
    }
}

std::optional<Part> partOfAnything(Tokens t)
{
    if (reads(t, {Type::Portion})) {
        return Part{{}, Certainty::High, [third = t[0].value](const Period &all) -> MaybePeriod {
                        const qint64 days = all.first.daysTo(all.last) + 1;
                        const qint64 length = days / 3;
                        if (length == 0)
                            return all;
                        return Period{all.first.addDays(third * length),
                                      third == 2 ? all.last : all.first.addDays((third + 1) * length - 1)};
                    }};
    }
    const bool isLast = t[0].type == Type::Shift && t[0].value == -1;
    const bool isCounted = t.size() == 3 && isAmount(t[1]) && (isLast || t[0].value == 1);
    if ((t.size() != 2 && !isCounted) || t.back().type != Type::Unit || Unit(t.back().value) < Unit::Day
        || (!isLast && t[0].type != Type::Ordinal))
        return std::nullopt;
    return Part{{},
                Certainty::High,
                [isLast, place = t[0].value, count = isCounted ? t[1].value : 1,
                 unit = Unit(t.back().value)](const Period &all) -> MaybePeriod {
                    const QDate first =
                        isLast ? shifted(all.last.addDays(1), -count, unit) : shifted(all.first, place - 1, unit);
                    const Period part{first, std::min(all.last, shifted(first, count, unit).addDays(-1))};
                    const bool fits =
                        first >= all.first && first <= all.last && (first != all.first || part.last != all.last);
                    return fits ? MaybePeriod(part) : std::nullopt;
                }};
}

} // namespace daybook::timewords
