#pragma once

#include "core/time/Clock.h"
#include "core/time/TimeWords.h"

#include <optional>

/// The grammar of one period. Prepositions and `the` may lead any of these:
///
///     period  = today | 2024-01-15 | 2024 | last week | past 3 days | 2 weeks ago | the day before PERIOD
///             | PART | last PART | PART [of] PERIOD | PERIOD PART
///     part    = march | march 5 | q3 | week 12 | friday | weekend | 5th | morning | 3pm | early | first 2 weeks
///
/// A part names something inside a year, a month, a week or a day. By itself it is the latest one that has begun.
namespace daybook::timewords {

/// How likely it is that the words mean a time when they stand among others.
enum class Certainty {
    Low,    ///< `friday`, `morning`. Only `since` settles it.
    Medium, ///< `may`, `q3`, `2024`. A preposition settles it.
    High,
};

struct Period
{
    QDate first;
    QDate last;
    std::optional<Unit> unit; ///< If it is a whole one of the calendar.
    /// If it is not whole days.
    std::optional<TimeRange> exact;
    std::optional<Instant> moment; ///< For `3pm`, where `exact` is the hour.
    bool endsNow = false;
    std::optional<Unit> recursEach; ///< For a part by itself.
    Certainty certainty = Certainty::High;

    TimeRange range(const Clock &clock) const;
};

/// Which of its kind a part by itself is: the last to have begun by `day`, or else the first not to have ended before.
struct Anchor
{
    QDate day;
    bool looksAhead = false;
};

std::optional<Period> readPeriod(Tokens tokens, const Clock &clock, const Anchor &anchor);

} // namespace daybook::timewords
