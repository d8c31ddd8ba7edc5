#pragma once

#include "core/records/StoreListener.h"
#include "core/search/IndexWriter.h"

namespace daybook {

/// Keeps the search index in step with the records. It makes a new index beside the old one, which serves meanwhile.
class IndexListener final : public StoreListener
{
public:
    explicit IndexListener(Connection &sql) : m_sql(sql), m_index(sql, {}), m_next(sql, NextPrefix) {}

    void recordWritten(const Record *before, const Record *after) override;
    void flush() override;
    void tidy(Transaction &tx, bool isResumed) override;
    bool isReady() override;
    void prepare(bool isOutdated) override;
    void catchUp(Transaction &tx) override;
    void rebuild(Transaction &tx) override;

private:
    static constexpr const char *NextPrefix = "next_";

    bool isInNext(const Record &record);
    void setRebuiltThrough(std::optional<SortKey> key);
    void dropNext();

    Connection &m_sql;
    IndexWriter m_index;
    IndexWriter m_next;
    /// The last key that the new index has. It is below every key if none is being made, and unknown after a commit.
    std::optional<SortKey> m_rebuiltThrough;
};

/// Whether the index has a row for each live record, and no other.
bool indexCoversRecords(Connection &sql);

} // namespace daybook
