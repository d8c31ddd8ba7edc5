#pragma once

#include "core/time/Periods.h"

#include <functional>

/// The calendar, and the words that name a part of it.
namespace daybook::timewords {

using MaybePeriod = std::optional<Period>;

bool reads(Tokens tokens, std::initializer_list<Type> types);
bool isAmount(const Token &token);

QDate shifted(QDate day, int amount, Unit unit);
/// The day, week, month, quarter, half or year of the calendar that `day` is in.
MaybePeriod whole(QDate day, Unit unit, Certainty certainty = Certainty::High);

struct Part
{
    std::optional<Unit> within; ///< None if it fits any period.
    Certainty certainty = Certainty::Low;
    std::function<MaybePeriod(const Period &)> of;
};

/// `march`, `march 5`, `q3`, `second half`, `week 12`.
std::optional<Part> partOfYear(Tokens t);
/// `5th`, `friday`, `weekend`, `morning`, `3pm`.
std::optional<Part> partOfMonthOrLess(const Token &token, const Clock &clock);
/// `early`, which is the first third, and `first 2 weeks` or `last day`.
std::optional<Part> partOfAnything(Tokens t);

} // namespace daybook::timewords
