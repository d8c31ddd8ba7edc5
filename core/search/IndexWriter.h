#pragma once

#include "core/records/Record.h"
#include "core/search/VocabularyWriter.h"

#include <future>
#include <map>

namespace daybook {

/// Gathers a write's effect on the search index, or on a second one whose tables start with `prefix`, and writes it in
/// key order, a large one in batches. The index holds live entries, memories and notes, private ones too.
class IndexWriter
{
public:
    IndexWriter(Connection &sql, const std::string &prefix)
        : m_table(sql, prefix + "search_index"), m_vocabulary(sql, prefix)
    {
    }

    /// Replaces the tables with empty ones.
    void reset();
    void add(const Record &record);
    void remove(const Record &record);
    void flush();
    void tidy(const Pause &pause, bool isResumed);

private:
    using Batch = std::map<SortKey, Record>;
    using Rows = std::vector<std::pair<SortKey, QString>>;

    void hold(Batch &batch, const Record &record);
    Rows split(const Batch &batch);
    void store(const Rows &rows);
    void storeSplit();

    TermTable m_table;
    VocabularyWriter m_vocabulary;
    Batch m_additions;
    Batch m_removals;
    qsizetype m_charactersHeld = 0;
    /// Splitting takes about as long as storing, so another thread splits one batch while the next is gathered. It
    /// alone notes words until this has ended.
    std::future<Rows> m_splitting;
};

} // namespace daybook
