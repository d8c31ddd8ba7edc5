#pragma once

#include "core/search/TermTable.h"

#include <QSet>

namespace daybook {

/// Adds words to the vocabulary's tables, or to a second set of them whose names start with `prefix`.
class VocabularyWriter
{
public:
    VocabularyWriter(Connection &sql, const std::string &prefix)
        : m_sql(sql), m_words(prefix + "words"), m_trigrams(sql, prefix + "word_trigrams")
    {
    }

    /// Replaces the tables with empty ones.
    void reset();
    /// Uses no connection, so another thread may call it while this one does.
    void note(QStringView word);
    /// Writes those of the noted words that are new.
    void flush();
    void tidy(const Pause &pause, bool isResumed) { m_trigrams.tidy(pause, isResumed); }

private:
    Connection &m_sql;
    std::string m_words;
    TermTable m_trigrams;
    QStringList m_noted;
    QSet<size_t> m_hashes; ///< Looking words up by a 64-bit hash halves the cache misses of a large import.
};

} // namespace daybook
