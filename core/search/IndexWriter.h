#pragma once

#include "core/records/Record.h"
#include "core/storage/Connection.h"

#include <map>
#include <set>

namespace daybook {

/// Gathers one transaction's effect on the search index and writes it in key order, since FTS5 starts a new segment
/// whenever a row comes out of order. The index holds live entries, memories and notes, private ones too.
class IndexWriter
{
public:
    explicit IndexWriter(Connection &sql) : m_sql(sql) {}

    void add(const Record &record);
    void remove(const Record &record);
    void flush();

    /// Builds the index anew from the records, so that it holds no word that they do not.
    static void rebuild(Connection &sql);
    /// Whether this version of Daybook splits text as the one that built the index did.
    static bool isCurrent(Connection &sql);

private:
    Connection &m_sql;
    std::set<SortKey> m_additions;
    std::map<SortKey, QString> m_removals; ///< A contentless table needs a row's terms to delete it.
};

} // namespace daybook
