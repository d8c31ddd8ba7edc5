#pragma once

#include "core/base/Result.h"
#include "core/time/Clock.h"

#include <optional>

namespace daybook {

/// What was typed into a search, as docs/tools.md defines it. No input is a syntax error.
struct Query
{
    /// A filter such as `is:open` or `-file:src`.
    struct Condition
    {
        QStringList marks; ///< As in Marks.h. One is enough: a file may have had several names.
        bool isNegated = false;
    };

    QStringList keywords;
    QStringList phrases;
    QStringList excluded;
    QStringList tags;
    QStringList excludedTags;
    QList<Condition> conditions;
    std::optional<QString> project;
    std::optional<qint64> id;        ///< From `id:42`: only that entry.
    std::optional<qint64> leadingId; ///< From a lone `42`: that entry first.
    TimeRange bounds;                ///< From `after:` and `before:`.
    QStringList periodWords;
    std::optional<TimeRange> period; ///< From a time expression.

    /// Fails only for text past the limit.
    static Result<Query> parse(const QString &text, const Clock &clock);

    /// How it was read, in words.
    QString reading(const Clock &clock) const;
};

} // namespace daybook
