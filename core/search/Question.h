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
        int place = 0;     ///< Among the question's telling words.
    };

    QList<Topic> topics;
    bool hasWords = false; ///< It had telling words, even if the store knows none of them.

    /// Stop words count only if there is nothing else to go by, not even a period.
    static Question from(Connection &sql, const QStringList &keywords, bool hasPeriod = false);

    /// The topics' terms, for highlighting.
    QStringList words() const;
};

/// Takes out of the keywords a period that is named too loosely for a filter: next to punctuation, or as a bare year.
std::optional<TimeRange> takeLoosePeriod(QStringList &keywords, const Clock &clock);

} // namespace daybook
