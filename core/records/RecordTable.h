#pragma once

#include "core/records/Record.h"
#include "core/storage/Connection.h"

#include <span>

/// The `records` table: each record as its revisions leave it. These functions know nothing of privacy or the trash.
namespace daybook::records {

/// `SELECT every column FROM records`, followed by `rest`, for use with read().
std::string select(std::string_view rest);
Record read(const Rows &row);

/// All rows of `select(rest)`.
template <typename... Values>
QList<Record> all(Connection &sql, std::string_view rest, const Values &...values)
{
    QList<Record> found;
    for (Rows rows = sql.query(select(rest), values...); rows.next();)
        found.append(read(rows));
    return found;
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
/// Those outside the trash, by title. For a kind that has few records.
QList<Record> liveOfKind(Connection &sql, Kind kind);
/// In key order. One statement reads them all, which is several times faster than one for each.
QList<Record> byKeys(Connection &sql, std::span<const SortKey> keys);

/// For Projection alone, which keeps everything that derives from this table in step with it.
RecordId insert(Connection &sql, const Record &record);
void update(Connection &sql, const Record &record);

} // namespace daybook::records
