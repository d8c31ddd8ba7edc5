#pragma once

#include "core/base/Result.h"
#include "core/time/Clock.h"

#include <optional>

namespace daybook {

/// Reads a whole expression such as `last week`, `january 2024` or `上个月`, in the user's zone.
/// Anything else is an error with examples, never a guess.
Result<TimeRange> parseTimeExpression(const QString &expression, const Clock &clock);

/// A time expression that was found among other words.
struct TimePhrase
{
    qsizetype first = 0;
    qsizetype count = 0;
    TimeRange range;
};

/// The first, and there the longest, run of `words` that is a time expression.
/// `may`, `march` and `august` are months only alone, after `in`, or beside a day or a year.
std::optional<TimePhrase> findTimePhrase(const QStringList &words, const Clock &clock);

} // namespace daybook
