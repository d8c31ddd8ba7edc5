#pragma once

#include "core/search/Hints.h"

namespace daybook {

/// Gathers hints, and keeps out what may never be one.
class HintList
{
public:
    HintList(Connection &sql, const Caller &caller, const HintRequest &request)
        : m_sql(sql), m_caller(caller), m_request(request)
    {
    }

    /// Whether it belongs to a project, and that is not the conversation's.
    bool isForeign(const Record &record) const;
    /// Adds the record with its passage at `offset`, or in its place the entry that replaces it.
    void offer(const Record &record, qsizetype offset);

    bool isFull() const;
    const QList<Hit> &hits() const { return m_hits; }

private:
    QString projectOf(const Record &record) const;

    Connection &m_sql;
    const Caller &m_caller;
    const HintRequest &m_request;
    QList<Hit> m_hits;
};

} // namespace daybook
