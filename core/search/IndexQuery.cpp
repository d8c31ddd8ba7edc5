#include "core/search/IndexQuery.h"

#include "core/records/RecordTable.h"

namespace daybook {
namespace {

constexpr std::string_view MatchingKeys = "SELECT rowid FROM search_index WHERE search_index MATCH ? "
                                          "AND rowid >= ? AND rowid <= ? ORDER BY rowid DESC LIMIT ?";

} // namespace

IndexQuery IndexQuery::nothing()
{
    IndexQuery query;
    query.m_isNothing = true;
    return query;
}

IndexQuery IndexQuery::term(QStringView term)
{
    IndexQuery query;
    query.m_text = u'"' + term.toString() + u'"'; // A term holds no ASCII punctuation.
    return query;
}

IndexQuery IndexQuery::anyTerm(const QStringList &terms)
{
    IndexQuery query = nothing();
    for (const QString &each : terms)
        query |= term(each);
    return query;
}

IndexQuery &IndexQuery::operator&=(const IndexQuery &other)
{
    if (isEverything() || other.isNothing())
        *this = other;
    else if (!isNothing() && !other.isEverything())
        join(other, Operator::And);
    return *this;
}

IndexQuery &IndexQuery::operator|=(const IndexQuery &other)
{
    if (isNothing() || other.isEverything())
        *this = other;
    else if (!isEverything() && !other.isNothing())
        join(other, Operator::Or);
    return *this;
}

void IndexQuery::join(const IndexQuery &other, Operator by)
{
    // FTS5's parser has a small stack, so brackets go only where they are needed.
    const auto needsBrackets = [by](const IndexQuery &side) {
        return side.m_top != Operator::None && side.m_top != by;
    };
    if (needsBrackets(*this))
        m_text = u'(' + m_text + u')';
    m_text += by == Operator::And ? u" AND "_s : u" OR "_s;
    m_text += needsBrackets(other) ? u'(' + other.m_text + u')' : other.m_text;
    m_top = by;
}

void IndexQuery::forEachRecord(Connection &sql, KeyRange keys, const std::function<bool(Record &&)> &visit) const
{
    if (isNothing() || keys.first > keys.last)
        return;
    if (isEverything()) {
        static const std::string query =
            records::select("WHERE state = 0 AND sort_key BETWEEN ? AND ? ORDER BY sort_key DESC");
        for (Rows rows = sql.query(query, keys.first, keys.last); rows.next() && visit(records::read(rows));) {
        }
        return;
    }
    for (Rows rows = sql.query(MatchingKeys, m_text, keys.first, keys.last, -1); rows.next();) {
        auto record = records::byKey(sql, rows.integer(0));
        if (record && record->isLive() && !visit(std::move(*record)))
            return;
    }
}

QList<SortKey> IndexQuery::keys(Connection &sql, KeyRange keys, qint64 limit) const
{
    return isNothing() ? QList<SortKey>() : sql.column(MatchingKeys, m_text, keys.first, keys.last, limit);
}

} // namespace daybook
