#pragma once

#include "core/records/Record.h"
#include "core/search/TermTable.h"

#include <QSet>

#include <map>

namespace daybook {

/// Gathers one transaction's effect on the search index and writes it in key order, a large one in batches. The index
/// holds live entries, memories and notes, private ones too.
class IndexWriter
{
public:
    explicit IndexWriter(Connection &sql) : m_sql(sql), m_table(sql, "search_index") {}

    void add(const Record &record);
    void remove(const Record &record);
    void flush();

    /// Builds the index anew from the records, so that it holds no word that they do not.
    static void rebuild(Connection &sql);
    /// Whether this version of Daybook splits text as the one that built the index did.
    static bool isCurrent(Connection &sql);

private:
    enum class Words { Note, Ignore };
    using Batch = std::map<SortKey, Content>;

    void hold(Batch &batch, const Record &record);
    QString rowOf(const Content &content, Words words);
    void noteWord(QStringView word);
    void writeRows();
    void writeWords();

    Connection &m_sql;
    TermTable m_table;
    Batch m_additions;
    Batch m_removals;
    qsizetype m_charactersHeld = 0;
    QStringList m_words;
    QSet<size_t> m_wordHashes; ///< Looking words up by a 64-bit hash halves the cache misses of a large import.
};

} // namespace daybook
