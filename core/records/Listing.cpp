#include "core/records/Listing.h"

#include "core/base/Json.h"
#include "core/base/Names.h"
#include "core/base/Text.h"
#include "core/records/RecordTable.h"
#include "core/records/Visibility.h"

namespace daybook::listing {
namespace {

using records::IsInTrash;
using records::IsLive;
using records::visibleRecords;

std::string liveInKeys()
{
    return " WHERE " + IsLive + " AND sort_key BETWEEN ? AND ? ";
}

std::string byKey(Order order)
{
    return order == Order::OldestFirst ? "ORDER BY sort_key" : "ORDER BY sort_key DESC";
}

} // namespace

QList<Record> pinned(Connection &sql, const Caller &caller, const std::optional<QString> &project, qint64 limit)
{
    QList<Record> found;
    Rows rows =
        sql.query(records::select("WHERE " + IsLive + " AND pinned = 1 AND sort_key <= ? ORDER BY sort_key DESC",
                                  visibleRecords(caller, "pinned_by_time")),
                  keysOf(Kind::Note).last);
    while (found.size() < limit && rows.next()) {
        if (Record record = records::read(rows);
            !project || record.project.isEmpty() || isSameProject(record.project, *project))
            found.append(std::move(record));
    }
    return found;
}

Page<Record> ofKind(Connection &sql, const Caller &caller, Kind kind, const std::optional<QString> &project,
                    Slice slice, Order order)
{
    QStringList spellings = project ? projectsOf(sql, caller, kind) : QStringList();
    spellings.removeIf([&project](const QString &spelling) { return !isSameProject(spelling, *project); });
    const QString wanted = fromUtf8(dumpJson(spellings << QString()));
    const std::string table = visibleRecords(caller);
    const std::string which = liveInKeys() + "AND (? OR project IN (SELECT value FROM json_each(?))) ";
    const KeyRange keys = keysOf(kind);
    return {records::readAll(sql.query(records::select(which + byKey(order) + " LIMIT ? OFFSET ?", table), keys.first,
                                       keys.last, !project, wanted, slice.limit, slice.offset)),
            sql.value("SELECT count(*) FROM " + table + which, keys.first, keys.last, !project, wanted).value_or(0)};
}

QStringList projectsOf(Connection &sql, const Caller &caller, Kind kind)
{
    return sql.column<QString>("SELECT DISTINCT project FROM " + visibleRecords(caller) + " WHERE kind = ? AND "
                                   + IsLive + " AND project != '' ORDER BY project",
                               kind);
}

QList<Record> children(Connection &sql, const Caller &caller, const QUuid &parent, Slice slice)
{
    return records::readAll(sql.query(
        records::select("WHERE parent = ? AND " + IsLive + " ORDER BY id LIMIT ? OFFSET ?", visibleRecords(caller)),
        parent, slice.limit, slice.offset));
}

QStringList childNames(Connection &sql, const Caller &caller, const QUuid &parent)
{
    return sql.column<QString>("SELECT title FROM " + visibleRecords(caller) + " WHERE parent = ? AND " + IsLive,
                               parent);
}

Page<Record> trash(Connection &sql, const Caller &caller, Slice slice)
{
    const std::string table = visibleRecords(caller, "trash_by_change");
    return {records::readAll(sql.query(
                records::select("WHERE " + IsInTrash + " ORDER BY last_change DESC, id DESC LIMIT ? OFFSET ?", table),
                slice.limit, slice.offset)),
            sql.value("SELECT count(*) FROM " + table + " WHERE " + IsInTrash).value_or(0)};
}

QList<RecordId> trashIds(Connection &sql, const Caller &caller)
{
    return sql.column("SELECT id FROM " + visibleRecords(caller, "trash_by_change") + " WHERE " + IsInTrash);
}

QList<Record> entriesTitled(Connection &sql, const Caller &caller, KeyRange keys, const QString &title)
{
    // Every add asks, and there mostly is none, so whole records are read only afterwards.
    const QList<SortKey> found =
        sql.column("SELECT sort_key FROM " + visibleRecords(caller) + liveInKeys()
                       + "AND coalesce(title, (SELECT j.title FROM journal_entries j WHERE j.id = number)) = ?",
                   keys.first, keys.last, title);
    return found.isEmpty() ? QList<Record>() : records::byKeys(sql, found);
}

QList<Record> firstInProject(Connection &sql, const Caller &caller, std::span<const SortKey> keys,
                             const QString &project, qsizetype anywhere, qsizetype limit)
{
    return records::readAll(sql.query(
        records::select("ON sort_key = wanted WHERE place < ? OR project = ? COLLATE NOCASE LIMIT ?",
                        "(SELECT key place, value wanted FROM json_each(?)) CROSS JOIN " + visibleRecords(caller)),
        sqlList(keys), qint64(anywhere), project, qint64(limit)));
}

QList<Record> ofOtherKind(Connection &sql, const Caller &caller, const QString &name)
{
    const KeyRange keys = keysOf(Kind::Other);
    return records::readAll(sql.query(
        records::select(liveInKeys() + "AND kind_name = ? " + byKey(Order::OldestFirst), visibleRecords(caller)),
        keys.first, keys.last, name));
}

QList<Record> withFiles(Connection &sql, const Caller &caller, qint64 limit)
{
    return records::readAll(
        sql.query(records::select(
                      std::string("WHERE +") + records::IsLive
                          + R"( AND instr(more, '"files":') AND NOT instr(more, '"source":') ORDER BY id DESC LIMIT ?)",
                      visibleRecords(caller)),
                  limit));
}

QList<Record> addedAfter(Connection &sql, const Caller &caller, RecordId after, qint64 limit)
{
    return records::readAll(sql.query(
        records::select("WHERE id > ? AND +" + IsLive + " AND +kind <= ? ORDER BY id LIMIT ?", visibleRecords(caller)),
        after, Kind::Note, limit));
}

std::optional<SortKey> firstKey(Connection &sql, const Caller &caller, KeyRange keys, Order order)
{
    return sql.value("SELECT sort_key FROM " + visibleRecords(caller) + liveInKeys() + byKey(order) + " LIMIT 1",
                     keys.first, keys.last);
}

qint64 count(Connection &sql, const Caller &caller, KeyRange keys)
{
    return sql
        .value("SELECT count(*) FROM " + visibleRecords(caller, "live_by_time") + liveInKeys(), keys.first, keys.last)
        .value_or(0);
}

void forEachStub(Connection &sql, const Caller &caller, KeyRange keys, const std::function<void(Stub &&)> &visit)
{
    for (Rows rows = sql.query("SELECT id, number, uid, parent, CAST(iif(kind = ?, title, project) AS BLOB), "
                               "CAST(tags AS BLOB), hidden FROM "
                                   + visibleRecords(caller) + liveInKeys() + byKey(Order::OldestFirst),
                               Kind::Project, keys.first, keys.last);
         rows.next();) {
        visit({rows.integer(0), rows.integer(1), rows.uuid(2), rows.uuid(3), rows.text(4),
               records::splitTags(rows.text(5)), rows.integer(6) != 0});
    }
}

QList<RecordId> everyId(Connection &sql, const Caller &caller)
{
    return sql.column("SELECT id FROM " + visibleRecords(caller));
}

} // namespace daybook::listing
