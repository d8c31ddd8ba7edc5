#pragma once

#include "core/storage/Connection.h"

#include <optional>

namespace daybook {

/// What a question in plain words is about.
struct Question
{
    /// One thing that it asks for, and the terms of the index that say it.
    struct Topic
    {
        QStringList terms;
        double weight = 1; ///< Lower for a guess, such as a corrected spelling.
    };

    QList<Topic> topics;
    bool hasWords = false; ///< It had telling words, even if the store knows none of them.

    /// Stop words count only if there is nothing else to go by, not even a period.
    static Question from(Connection &sql, const QStringList &keywords, bool hasPeriod = false);

    /// The topics' terms, for highlighting.
    QStringList words() const;
};

/// The year that a bare number may name. That is too loose for a filter, but will do for a preference.
std::optional<TimeRange> yearNamedIn(const QStringList &keywords, const Clock &clock);

} // namespace daybook
