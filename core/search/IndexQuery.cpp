#include "core/search/IndexQuery.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/records/RecordTable.h"
#include "core/records/Visibility.h"
#include "core/search/Marks.h"
#include "core/search/Terms.h"

#include <charconv>

namespace daybook {
namespace {

/// QtSql spends more on handing over a row than FTS5 does on finding it, so the keys come as one value.
std::string selectKeysMatching(const std::string &query)
{
    return "SELECT CAST(group_concat(rowid) AS BLOB) FROM (SELECT rowid FROM search_index WHERE search_index MATCH "
           + query + " AND rowid >= ? AND rowid <= ? ORDER BY rowid DESC LIMIT ?)";
}

QList<SortKey> splitKeys(const QByteArray &text)
{
    QList<SortKey> found;
    found.reserve(text.count(',') + 1);
    for (const char *next = text.cbegin(); next < text.cend();)
        next = std::from_chars(next, text.cend(), found.emplace_back()).ptr + 1;
    if (!std::ranges::is_sorted(found, std::greater())) // SQL promises no order within an aggregate.
        std::ranges::sort(found, std::greater());
    return found;
}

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

IndexQuery IndexQuery::maybeReplaced()
{
    IndexQuery query;
    query.m_isOnlyReplaced = true;
    return query;
}

IndexQuery &IndexQuery::operator&=(const IndexQuery &other)
{
    const bool isOnlyReplaced = m_isOnlyReplaced || other.m_isOnlyReplaced;
    if ((m_text.isEmpty() && !isNothing()) || other.isNothing())
        *this = other;
    else if (!isNothing() && !other.m_text.isEmpty())
        join(other, Operator::And);
    m_isOnlyReplaced = isOnlyReplaced;
    return *this;
}

IndexQuery &IndexQuery::exclude(const QStringList &terms)
{
    if (isNothing() || terms.isEmpty())
        return *this;
    if (m_text.isEmpty()) { // FTS5 needs something to take them from.
        QStringList origins{markTerm(marks::ByMe), markTerm(marks::ByAgent), markTerm(marks::Imported)};
        const qsizetype leftOut = origins.removeIf([&terms](const QString &origin) { return terms.contains(origin); });
        *this &= anyTerm(origins);
        if (leftOut == terms.size() || isNothing())
            return *this;
    }
    join(anyTerm(terms), Operator::Not);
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
    m_text += by == Operator::And ? u" AND "_s : by == Operator::Or ? u" OR "_s : u" NOT "_s;
    m_text += needsBrackets(other) ? u'(' + other.m_text + u')' : other.m_text;
    m_top = by;
}

void IndexQuery::forEachRecord(Connection &sql, KeyRange keys, const std::function<bool(Record &&)> &visit) const
{
    if (isNothing() || keys.first > keys.last)
        return;
    if (isEverything())
        return records::forEachLive(sql, keys, visit);
    if (m_text.isEmpty())
        return records::forEachMaybeReplaced(sql, keys, visit);
    // The plus keeps the planner from probing the index for each record in turn.
    static const std::string matching = "JOIN search_index i ON sort_key = +i.rowid WHERE search_index MATCH ? "
                                        "AND i.rowid >= ? AND i.rowid <= ? ";
    static const std::string newestFirst = " ORDER BY i.rowid DESC";
    static const std::string any = records::select(matching + newestFirst);
    static const std::string replaced =
        records::select(matching + "AND " + records::MayBeReplaced + newestFirst, records::ReplacedRecords);
    for (Rows rows = sql.query(m_isOnlyReplaced ? replaced : any, m_text, keys.first, keys.last); rows.next();) {
        if (Record record = records::read(rows); record.isLive() && !visit(std::move(record)))
            return;
    }
}

QList<SortKey> IndexQuery::keys(Connection &sql, KeyRange keys, qint64 limit) const
{
    if (isNothing())
        return {};
    static const std::string query = selectKeysMatching("?");
    return splitKeys(sql.value<QByteArray>(query, m_text, keys.first, keys.last, limit).value_or(QByteArray()));
}

QList<QList<SortKey>> IndexQuery::keysOfEach(Connection &sql, const QStringList &terms, KeyRange keys, qint64 limit)
{
    static const std::string query =
        "SELECT key, (" + selectKeysMatching(R"('"' || value || '"')") + ") k FROM json_each(?)";
    QList<QList<SortKey>> found(terms.size());
    for (Rows rows = sql.query(query, keys.first, keys.last, limit, fromUtf8(dumpJson(terms))); rows.next();)
        found[rows.integer(0)] = splitKeys(rows.bytes(1));
    return found;
}

} // namespace daybook
