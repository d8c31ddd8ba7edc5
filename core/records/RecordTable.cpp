#include "core/records/RecordTable.h"

namespace daybook::records {
namespace {

constexpr QChar TagSeparator = u'\x1f';

std::optional<QUuid> parentColumn(const Record &record)
{
    return record.kind == Kind::Memory ? std::optional(record.parent) : std::nullopt;
}

} // namespace

std::string select(std::string_view rest)
{
    // QtSql copies every column's name each time that a statement runs, so the casts get short ones.
    return std::string("SELECT id, uid, kind, number, state, hidden, sort_key, last_change, private, pinned, "
                       "created_at, updated_at, parent, CAST(author AS BLOB) a, CAST(project AS BLOB) p, "
                       "CAST(tags AS BLOB) g, CAST(title AS BLOB) t, CAST(body AS BLOB) b FROM records ")
        .append(rest);
}

Record read(const Rows &row)
{
    Record record;
    record.id = row.integer(0);
    record.uid = row.uuid(1);
    record.kind = Kind(row.integer(2) & 3);
    record.number = row.integer(3);
    record.state = State(row.integer(4));
    record.isHidden = row.integer(5) != 0;
    record.key = row.integer(6);
    record.lastChange = row.integer(7);
    record.isPrivate = row.integer(8) != 0;
    record.isPinned = row.integer(9) != 0;
    record.createdAt = row.time(10);
    if (!row.isNull(11))
        record.updatedAt = row.time(11);
    record.parent = row.uuid(12);
    record.author = row.text(13);
    record.project = row.text(14);
    if (const QString tags = row.text(15); !tags.isEmpty())
        record.tags = tags.split(TagSeparator);
    record.title = row.text(16);
    record.body = row.text(17);
    return record;
}

std::optional<Record> byId(Connection &sql, RecordId id)
{
    return first(sql, "WHERE id = ?", id);
}

std::optional<Record> byUid(Connection &sql, const QUuid &uid)
{
    return first(sql, "WHERE uid = ?", uid);
}

std::optional<Record> byNumber(Connection &sql, Kind kind, qint64 number)
{
    return first(sql, "WHERE kind = ? AND number = ?", kind, number);
}

QList<Record> liveOfKind(Connection &sql, Kind kind)
{
    return all(sql, "WHERE kind = ? AND state = ? ORDER BY title", kind, State::Live);
}

QList<Record> byKeys(Connection &sql, std::span<const SortKey> keys)
{
    QStringList numbers;
    for (const SortKey key : keys)
        numbers.append(QString::number(key));
    return all(sql, "WHERE sort_key IN (SELECT value FROM json_each(?)) ORDER BY sort_key",
               u'[' + numbers.join(u',') + u']');
}

RecordId insert(Connection &sql, const Record &record)
{
    return sql.insert("INSERT INTO records(uid, kind, number, state, hidden, sort_key, last_change, private, pinned, "
                      "created_at, updated_at, parent, author, project, tags, title, body) "
                      "VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                      record.uid, record.kind, record.number, record.state, record.isHidden, record.key,
                      record.lastChange, record.isPrivate, record.isPinned, record.createdAt, record.updatedAt,
                      parentColumn(record), record.author, record.project, record.tags.join(TagSeparator), record.title,
                      record.body);
}

void update(Connection &sql, const Record &record)
{
    sql.execute("UPDATE records SET state = ?, hidden = ?, sort_key = ?, last_change = ?, private = ?, pinned = ?, "
                "created_at = ?, updated_at = ?, parent = ?, author = ?, project = ?, tags = ?, title = ?, body = ? "
                "WHERE id = ?",
                record.state, record.isHidden, record.key, record.lastChange, record.isPrivate, record.isPinned,
                record.createdAt, record.updatedAt, parentColumn(record), record.author, record.project,
                record.tags.join(TagSeparator), record.title, record.body, record.id);
}

} // namespace daybook::records
