#pragma once

#include "core/records/Store.h"

#include <QMap>

namespace daybook {

struct Totals
{
    qint64 entries = 0;
    qint64 memories = 0;
    qint64 notes = 0;
    std::optional<Instant> firstEntry;
    std::optional<Instant> lastEntry;
    QList<NamedCount> projects; ///< Entries per project, largest first, under the commonest of its spellings.
    QList<NamedCount> tags;     ///< Entries per tag, likewise.
};

/// Figures about the live records that a caller may see.
class Statistics
{
public:
    Statistics(Store &store, Caller caller) : m_store(store), m_caller(std::move(caller)) {}

    /// Read from counts that are kept up to date, so its cost does not grow with the number of records.
    Result<Totals> totals() const;

    /// Entries on each local day that has any. Walks an index over the whole range.
    Result<QMap<QDate, qint64>> entriesPerDay(const TimeRange &range = {}) const;

private:
    Store &m_store;
    Caller m_caller;
};

} // namespace daybook
