#pragma once

#include "core/records/Record.h"
#include "core/storage/Connection.h"

namespace daybook {

/// A condition on the index's terms. Terms are always quoted, so no text can act as FTS5 syntax.
class IndexQuery
{
public:
    static IndexQuery everything() { return {}; }
    static IndexQuery nothing();
    static IndexQuery term(QStringView term);
    /// Any one of the terms.
    static IndexQuery anyTerm(const QStringList &terms);
    /// Those with Record::mayBeReplaced. It can only be joined by &=.
    static IndexQuery maybeReplaced();

    bool isEverything() const { return m_text.isEmpty() && !m_isNothing && !m_isOnlyReplaced; }
    bool isNothing() const { return m_isNothing; }

    IndexQuery &operator&=(const IndexQuery &other);
    IndexQuery &operator|=(const IndexQuery &other);
    /// Leaves out the records that have any of these terms.
    IndexQuery &exclude(const QStringList &terms);

    /// Calls `visit` with each live record in `keys` that may match, newest first, until it returns false.
    void forEachRecord(Connection &sql, KeyRange keys, const std::function<bool(Record &&)> &visit) const;
    /// The newest `limit` matching keys, newest first. It needs a term.
    QList<SortKey> keys(Connection &sql, KeyRange keys, qint64 limit) const;
    /// The same for each of the terms, in one statement.
    static QList<QList<SortKey>> keysOfEach(Connection &sql, const QStringList &terms, KeyRange keys, qint64 limit);

private:
    enum class Operator { None, And, Or, Not };
    void join(const IndexQuery &other, Operator by);

    QString m_text;
    Operator m_top = Operator::None;
    bool m_isNothing = false;
    bool m_isOnlyReplaced = false;
};

} // namespace daybook
