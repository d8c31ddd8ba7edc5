#pragma once

#include "core/records/Counts.h"
#include "core/records/StoreListener.h"

namespace daybook {

/// Writes records as they now stand, and keeps what derives from them in step: claude-journal-mcp's table, the counts,
/// the relations, what is hidden, and the listeners. It neither logs nor checks rules; Transaction and merging do.
class Projection
{
public:
    Projection(Connection &sql, StoreListeners listeners) : m_sql(sql), m_listeners(std::move(listeners)) {}

    /// Stores a new record and fills in its id, key and flags, and its number unless it has one.
    void insert(Record &record);
    /// Replaces `before`, which must be the row as it stands, and fills in the key and isHidden of `after`.
    void update(const Record &before, Record &after);
    void remove(const Record &record);

    /// Marks what is written from now on as staged by this batch. Zero ends that.
    void setBatch(BatchId batch) { m_batch = batch; }
    BatchId batch() const { return m_batch; }

    /// Stops writing to claude-journal-mcp's table, for changes that came from there.
    void leaveJournalTableAlone() { m_writesJournalTable = false; }
    /// For a transaction that will be rolled back.
    void dropListeners() { m_listeners.clear(); }
    const StoreListeners &listeners() const { return m_listeners; }

    /// Does the work that was put off. Until then, counts, listeners and isHidden of descendants are behind.
    void flush();

private:
    /// The highest values in use. They hold until the next flush(), after which other writers may come.
    struct Highest
    {
        qint64 number = 0;
        SortKey key = 0;
    };

    Highest &highest(Kind kind);
    SortKey freeKey(const Record &record);
    bool shouldHide(const Record &record);
    void spreadHidden();
    void derive(const Record *before, const Record *after);

    Connection &m_sql;
    StoreListeners m_listeners;
    CountChanges m_counts;
    std::map<Kind, Highest> m_highest;
    KeyRange m_fullSeconds; ///< The latest run of seconds that were found to have no free key.
    QList<RecordId> m_newlyHiddenOrShown;
    RecordId m_firstArrival = 0; ///< The first record that was inserted since the last flush().
    BatchId m_batch = 0;
    qint64 m_written = 0;
    qint64 m_unreservedNumber = 0;
    bool m_writesJournalTable = true;
};

} // namespace daybook
