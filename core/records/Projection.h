#pragma once

#include "core/records/Counts.h"
#include "core/search/IndexWriter.h"

#include <QSet>

namespace daybook {

/// Writes records as they now stand, and keeps what derives from them in step: claude-journal-mcp's table, the counts,
/// the search index and which memories are hidden. It neither logs nor checks rules; Transaction and merging do.
class Projection
{
public:
    explicit Projection(Connection &sql) : m_sql(sql), m_index(sql) {}

    /// Stores a new record and fills in its id, key and isHidden, and its number unless it has one.
    void insert(Record &record);

    /// Replaces `before`, which must be the row as it stands, and fills in the key and isHidden of `after`.
    void update(const Record &before, Record &after);

    /// Stops writing to claude-journal-mcp's table, for changes that came from there.
    void leaveJournalTableAlone() { m_writesJournalTable = false; }

    /// Stops writing to the search index, for a transaction that will be rolled back.
    void leaveIndexAlone() { m_writesIndex = false; }
    /// Does the work that was put off. Until then, counts, the index and isHidden of descendants are behind.
    void finish();

private:
    qint64 &lastNumber(Kind kind);
    SortKey freeKey(const Record &record);
    bool shouldHide(const Record &record);
    void spreadHidden();
    void derive(const Record *before, const Record &after);

    Connection &m_sql;
    CountChanges m_counts;
    IndexWriter m_index;
    std::map<Kind, qint64> m_lastNumbers;
    QList<RecordId> m_newlyHiddenOrShown;
    qint64 m_written = 0;
    bool m_writesJournalTable = true;
    bool m_writesIndex = true;
};

} // namespace daybook
