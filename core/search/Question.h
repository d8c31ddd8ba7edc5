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
        double weight = 1; ///< In ranking. Lower for a guess, such as a corrected spelling.
        double asked = 1;  ///< How much of a word of the question it is. None for a word that is only related to one.
        double credit = 1; ///< The same, for a record that has it.
        bool isCommon = false;
        bool isName = false;
    };

    QList<Topic> topics;
    QList<Topic> unknown;  ///< What it asks for that the store has no word for.
    bool hasWords = false; ///< It had telling words, even if the store knows none of them.

    /// Stop words count only if there is nothing else to go by, not even a period.
    static Question from(Connection &sql, const QStringList &keywords, bool hasPeriod = false);
    /// For text that is no question to Daybook. An unknown word is not taken for a misspelling.
    static Question overheard(Connection &sql, const QString &text);

    /// The topics' terms, for highlighting.
    QStringList words() const;
};

/// The year that a bare number may name. That is too loose for a filter, but will do for a preference.
std::optional<TimeRange> yearNamedIn(const QStringList &keywords, const Clock &clock);

} // namespace daybook
