#include "core/records/RecordTable.h"

#include "core/base/Names.h"
#include "core/base/Text.h"
#include "core/records/LongWork.h"
#include "core/records/RecordJson.h"
#include "core/records/Visibility.h"

#include <charconv>

namespace daybook::records {
namespace {

constexpr QChar TagSeparator = u'\x1f';

/// QtSql spends more on a column than SQLite does, so the small ones come as one number.
enum PackedBits {
    StateShift = 8,
    Hidden = 1 << 12,
    Staged = 1 << 13,
    Private = 1 << 14,
    Pinned = 1 << 15,
    ByAgent = 1 << 16,
    Replaced = 1 << 17,
};

std::string columns()
{
    const auto times = [](int factor) { return " * " + std::to_string(factor) + " + "; };
    // Title and text come as one value, the title's length first, so that one look into another table gives both.
    const auto pack = [](const std::string &title, const std::string &body) {
        return "length(CAST(" + title + " AS BLOB)) || ':' || " + title + " || " + body;
    };
    // Until an outside edit is logged, the record says what its row said before.
    const std::string text =
        "CAST(coalesce(" + pack("title", "body") + ", CASE WHEN EXISTS(SELECT 1 FROM journal_edits) THEN (SELECT "
        + pack("e.title", "coalesce(e.description, '')") + " FROM journal_edits e WHERE e.entry = number) END, (SELECT "
        + pack("coalesce(j.title, '')", "coalesce(j.description, '')")
        + " FROM journal_entries j WHERE j.id = number)) AS BLOB)";
    // It also copies every column's name each time that a statement runs, so expressions get short ones.
    return "SELECT id, uid, state" + times(1 << StateShift) + "hidden" + times(Hidden)
           + "coalesce(batch = " + longwork::whileStaging("id") + ", 0)" + times(Staged) + "private" + times(Private)
           + "pinned" + times(Pinned) + "by_agent" + times(ByAgent) + "replaced" + times(Replaced)
           + "kind f, number, sort_key, last_change, created_at, updated_at, CAST(coalesce(parent, kind_name) AS BLOB) "
             "o, "
             "CAST(author AS BLOB) a, CAST(project AS BLOB) p, CAST(tags AS BLOB) g, "
           + text + " t, CAST(more AS BLOB) m FROM ";
}

void unpackText(const QByteArray &packed, Content &content)
{
    size_t length = 0;
    const char *colon = std::from_chars(packed.cbegin(), packed.cend(), length).ptr;
    if (colon == packed.cend())
        return;
    const std::string_view text(colon + 1, packed.cend());
    content.title = fromUtf8(text.substr(0, length));
    content.body = fromUtf8(text.substr(std::min(length, text.size())));
}

template <typename T>
std::optional<T> onlyIf(bool holds, const T &value)
{
    return holds ? std::optional(value) : std::nullopt;
}

std::optional<QString> nameKeyColumn(const Record &record)
{
    return record.kind == Kind::Memory ? std::optional(memoryNameKey(record.title)) : std::nullopt;
}

/// The fields without a column of their own, as JSON.
std::optional<QString> moreColumn(const Record &record)
{
    const Fields inColumns = record.kind == Kind::Memory ? OriginalFields : OriginalFields & ~Fields(Field::Parent);
    const Fields more = differingFields({}, record) & ~inColumns;
    return !more ? std::nullopt : std::optional(fromUtf8(dumpJson(patchToJson({more, record.content()}))));
}

} // namespace

std::string select(std::string_view rest, std::string_view table)
{
    static const std::string start = columns();
    return std::string(start).append(table).append(" ").append(rest);
}

Record read(const Rows &row)
{
    Record record;
    record.id = row.integer(0);
    record.uid = row.uuid(1);
    const qint64 packed = row.integer(2);
    record.kind = std::min(Kind(packed & 0xff), Kind::Other);
    record.state = State((packed >> StateShift) & 0xf);
    record.isHidden = (packed & Hidden) != 0;
    record.isStaged = (packed & Staged) != 0;
    record.isPrivate = (packed & Private) != 0;
    record.isPinned = (packed & Pinned) != 0;
    record.isByAgent = (packed & ByAgent) != 0;
    record.mayBeReplaced = (packed & Replaced) != 0;
    record.number = row.integer(3);
    record.key = row.integer(4);
    record.lastChange = row.integer(5);
    record.createdAt = row.time(6);
    if (!row.isNull(7))
        record.updatedAt = row.time(7);
    if (record.kind == Kind::Memory)
        record.parent = row.uuid(8);
    if (record.kind == Kind::Other)
        record.otherKind = row.text(8);
    record.author = row.text(9);
    record.project = row.text(10);
    record.tags = splitTags(row.text(11));
    unpackText(row.bytes(12), record);
    if (const QByteArray more = row.bytes(13); !more.isEmpty())
        record.content() = storedPatch(more, row.path()).appliedTo(std::move(record.content()));
    return record;
}

QStringList splitTags(const QString &column)
{
    return column.isEmpty() ? QStringList() : column.split(TagSeparator);
}

QList<Record> readAll(Rows &&rows)
{
    QList<Record> found;
    while (rows.next())
        found.append(read(rows));
    return found;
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

QList<Record> byKeys(Connection &sql, std::span<const SortKey> keys)
{
    return all(sql, "WHERE sort_key IN (SELECT value FROM json_each(?)) ORDER BY sort_key", sqlList(keys));
}

std::optional<RecordId> idOf(Connection &sql, const QUuid &uid)
{
    return sql.value("SELECT id FROM records WHERE uid = ?", uid);
}

bool hasText(Connection &sql, const QUuid &uid)
{
    return sql.value("SELECT 1 FROM records WHERE uid = ? AND state < ?", uid, State::Purged).has_value();
}

bool isHidden(Connection &sql, const QUuid &uid)
{
    return sql.value("SELECT hidden FROM records WHERE uid = ?", uid) == 1;
}

Rows everyByNumber(Connection &sql)
{
    return sql.query(select("ORDER BY kind, number"));
}

QList<Record> liveOfKind(Connection &sql, Kind kind)
{
    return all(sql, "WHERE kind = ? AND " + IsLive + " ORDER BY title", kind);
}

void forEachLive(Connection &sql, KeyRange keys, const std::function<bool(Record &&)> &visit)
{
    static const std::string query = select("WHERE " + IsLive + " AND sort_key BETWEEN ? AND ? ORDER BY sort_key DESC");
    for (Rows rows = sql.query(query, keys.first, keys.last); rows.next() && visit(read(rows));) {
    }
}

void forEachMaybeReplaced(Connection &sql, KeyRange keys, const std::function<bool(Record &&)> &visit)
{
    static const std::string query =
        select("WHERE " + MayBeReplaced + " AND sort_key BETWEEN ? AND ? ORDER BY sort_key DESC", ReplacedRecords);
    for (Rows rows = sql.query(query, keys.first, keys.last); rows.next() && visit(read(rows));) {
    }
}

QList<Record> liveAfter(Connection &sql, SortKey key, qint64 limit)
{
    return all(sql, "WHERE " + IsLive + " AND sort_key > ? ORDER BY sort_key LIMIT ?", key, limit);
}

std::optional<SortKey> oldestLiveKey(Connection &sql, Kind kind)
{
    return sql.value("SELECT min(sort_key) FROM records WHERE " + IsLive + " AND sort_key >= ?", keysOf(kind).first);
}

QHash<QString, QList<SortKey>> liveKeysByProject(Connection &sql)
{
    QHash<QString, QList<SortKey>> keys;
    for (Rows rows = sql.query("SELECT CAST(project AS BLOB), sort_key FROM records WHERE " + IsLive
                                   + " AND sort_key <= ? ORDER BY sort_key",
                               keysOf(Kind::Note).last);
         rows.next();)
        keys[projectKey(rows.text(0))].append(rows.integer(1));
    return keys;
}

QList<QUuid> uidsInProject(Connection &sql, const QString &project)
{
    QList<QUuid> uids;
    for (Rows rows = sql.query("SELECT uid, CAST(iif(kind = ?, title, project) AS BLOB) FROM records", Kind::Project);
         rows.next();) {
        if (isSameProject(rows.text(1), project))
            uids.append(rows.uuid(0));
    }
    return uids;
}

QList<QUuid> purgedUids(Connection &sql)
{
    QList<QUuid> uids;
    for (Rows rows = sql.query("SELECT uid FROM records WHERE state = ?", State::Purged); rows.next();)
        uids.append(rows.uuid(0));
    return uids;
}

RecordId lastId(Connection &sql)
{
    return sql.value("SELECT max(id) FROM records").value_or(0);
}

qint64 lastNumber(Connection &sql, Kind kind)
{
    return sql.value("SELECT max(number) FROM records WHERE kind = ?", kind).value_or(0);
}

QList<qint64> numbersBetween(Connection &sql, Kind kind, qint64 first, qint64 last)
{
    return sql.column("SELECT number FROM records WHERE kind = ? AND number BETWEEN ? AND ?", kind, first, last);
}

std::optional<SortKey> lastKey(Connection &sql, KeyRange keys)
{
    return sql.value("SELECT max(sort_key) FROM records WHERE sort_key BETWEEN ? AND ?", keys.first, keys.last);
}

bool isMirrored(const Record &record)
{
    return record.kind == Kind::Entry && record.isLive() && !record.isHidden;
}

RecordId insert(Connection &sql, const Record &record, BatchId batch)
{
    const bool holdsText = !isMirrored(record);
    // QtSql charges for each value, and nearly all of a large import is entries with nothing but these.
    constexpr Fields Usual = Field::CreatedAt | Field::Project | Field::Title | Field::Body | Field::Tags;
    if (!holdsText && !(differingFields({}, record) & ~Usual)) {
        const auto statement = [](const char *isByAgent) {
            return "INSERT INTO records(uid, number, sort_key, last_change, batch, created_at, project, tags, kind, "
                   "state, hidden, private, pinned, author, by_agent) VALUES(?, ?, ?, ?, ?, ?, ?, ?, "
                   + sqlLiteral(Kind::Entry) + ", " + sqlLiteral(State::Live) + ", 0, 0, 0, '', " + isByAgent + ")";
        };
        static const std::string ofAgent = statement("1");
        static const std::string ofPerson = statement("0");
        return sql.insert(record.isByAgent ? ofAgent : ofPerson, record.uid, record.number, record.key,
                          record.lastChange, onlyIf(batch != 0, batch), record.createdAt, record.project,
                          record.tags.join(TagSeparator));
    }
    return sql.insert(
        "INSERT INTO records(uid, kind, number, state, hidden, sort_key, last_change, batch, private, pinned, "
        "created_at, updated_at, parent, name_key, kind_name, author, project, tags, more, by_agent, title, body) "
        "VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        record.uid, record.kind, record.number, record.state, record.isHidden, record.key, record.lastChange,
        onlyIf(batch != 0, batch), record.isPrivate, record.isPinned, record.createdAt, record.updatedAt,
        onlyIf(record.kind == Kind::Memory, record.parent), nameKeyColumn(record),
        onlyIf(record.kind == Kind::Other, record.otherKind), record.author, record.project,
        record.tags.join(TagSeparator), moreColumn(record), record.isByAgent, onlyIf(holdsText, record.title),
        onlyIf(holdsText, record.body));
}

void update(Connection &sql, const Record &record)
{
    const bool holdsText = !isMirrored(record);
    sql.execute(
        "UPDATE records SET state = ?, hidden = ?, sort_key = ?, last_change = ?, private = ?, pinned = ?, "
        "created_at = ?, updated_at = ?, parent = ?, name_key = ?, author = ?, project = ?, tags = ?, more = ?, "
        "by_agent = ?, title = ?, body = ? WHERE id = ?",
        record.state, record.isHidden, record.key, record.lastChange, record.isPrivate, record.isPinned,
        record.createdAt, record.updatedAt, onlyIf(record.kind == Kind::Memory, record.parent), nameKeyColumn(record),
        record.author, record.project, record.tags.join(TagSeparator), moreColumn(record), record.isByAgent,
        onlyIf(holdsText, record.title), onlyIf(holdsText, record.body), record.id);
}

void remove(Connection &sql, RecordId id)
{
    sql.execute("DELETE FROM records WHERE id = ?", id);
}

} // namespace daybook::records
