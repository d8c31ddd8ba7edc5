#pragma once

#include "core/records/Record.h"
#include "core/storage/Connection.h"

#include <functional>
#include <span>

/// The `records` table: each record as its revisions leave it. These functions know nothing of privacy; Listing.h has
/// those that do.
namespace daybook::records {

/// `SELECT every column FROM table`, followed by `rest`, for use with read().
std::string select(std::string_view rest, std::string_view table = "records");
Record read(const Rows &row);
QList<Record> readAll(Rows &&rows);
QStringList splitTags(const QString &column);

/// All rows of `select(rest)`.
template <typename... Values>
QList<Record> all(Connection &sql, std::string_view rest, const Values &...values)
{
    return readAll(sql.query(select(rest), values...));
}

/// The first row of `select(rest)`.
template <typename... Values>
std::optional<Record> first(Connection &sql, std::string_view rest, const Values &...values)
{
    Rows rows = sql.query(select(rest), values...);
    return rows.next() ? std::optional(read(rows)) : std::nullopt;
}

std::optional<Record> byId(Connection &sql, RecordId id);
std::optional<Record> byUid(Connection &sql, const QUuid &uid);
std::optional<Record> byNumber(Connection &sql, Kind kind, qint64 number);
/// In key order. One statement reads them all, which is several times faster than one for each.
QList<Record> byKeys(Connection &sql, std::span<const SortKey> keys);
/// QtSql charges for each column even when there is no row, so ask this first where there mostly is none.
std::optional<RecordId> idOf(Connection &sql, const QUuid &uid);
/// It works on a store of any version.
bool hasText(Connection &sql, const QUuid &uid);
bool isHidden(Connection &sql, const QUuid &uid);

/// For read(): every record, by kind and number.
Rows everyByNumber(Connection &sql);
/// By title.
QList<Record> liveOfKind(Connection &sql, Kind kind);
/// Calls `visit` with each live record in `keys`, newest first, until it returns false.
void forEachLive(Connection &sql, KeyRange keys, const std::function<bool(Record &&)> &visit);
/// The same for those with Record::mayBeReplaced.
void forEachMaybeReplaced(Connection &sql, KeyRange keys, const std::function<bool(Record &&)> &visit);
/// The live records with the lowest keys above `key`.
QList<Record> liveAfter(Connection &sql, SortKey key, qint64 limit);
std::optional<SortKey> oldestLiveKey(Connection &sql, Kind kind);
/// The keys of the live entries, memories and notes, by their project, each list rising.
QHash<QString, QList<SortKey>> liveKeysByProject(Connection &sql);
/// Records in any state that are in a project or name it, however it is spelt.
QList<QUuid> uidsInProject(Connection &sql, const QString &project);
QList<QUuid> purgedUids(Connection &sql);

/// Zero if there is none.
RecordId lastId(Connection &sql);
qint64 lastNumber(Connection &sql, Kind kind);
QList<qint64> numbersBetween(Connection &sql, Kind kind, qint64 first, qint64 last);
std::optional<SortKey> lastKey(Connection &sql, KeyRange keys);

/// Whether the record's title and text are in claude-journal-mcp's table, and not in this one.
bool isMirrored(const Record &record);

// For Projection alone, which keeps everything that derives from this table in step with it.
RecordId insert(Connection &sql, const Record &record, BatchId batch);
void update(Connection &sql, const Record &record);
void remove(Connection &sql, RecordId id);

} // namespace daybook::records
