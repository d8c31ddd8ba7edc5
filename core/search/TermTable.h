#pragma once

#include "core/storage/Connection.h"
#include "core/storage/Task.h"

namespace daybook {

/// Writes to a contentless FTS5 table with one column, `terms`, and keeps it in few segments without ever stalling a
/// small write. Give it rows in rising order: FTS5 starts a new segment at each that is not.
class TermTable
{
public:
    TermTable(Connection &sql, std::string name) : m_sql(sql), m_name(std::move(name)) {}

    /// Replaces the table with an empty one.
    void reset();
    void add(qint64 row, const QString &terms);
    /// A contentless table needs the terms that the row was added with.
    void remove(qint64 row, const QString &terms);
    /// After very many rows, merges their segments. With `isResumed` it asks the table whether anybody left that
    /// undone.
    void tidy(const Pause &pause, bool isResumed);

private:
    void countRow();
    void setOption(const QString &option, int value);
    void setMerging(bool isOn);
    void mergeAll(const Pause &pause);
    void liftToNewLevel(const Pause &pause);
    void addLevels();

    Connection &m_sql;
    std::string m_name;
    qsizetype m_rowsWritten = 0;
};

} // namespace daybook
