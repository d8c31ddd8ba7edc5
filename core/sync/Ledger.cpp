#include "core/sync/Ledger.h"

#include "core/records/ChangeLog.h"
#include "core/records/RecordTable.h"
#include "core/storage/LocalValues.h"

namespace daybook::sync::ledger {
namespace {

constexpr auto SentKey = "sync.sent"_L1;

} // namespace

QHash<QString, File> files(Connection &sql)
{
    QHash<QString, File> all;
    for (Rows rows = sql.query("SELECT path, blob, bytes, id, digest, damaged_line FROM sync_files"); rows.next();)
        all.insert(rows.text(0),
                   {{rows.text(0), rows.text(1), rows.integer(2)}, rows.integer(3), rows.bytes(4), rows.integer(5)});
    return all;
}

qint64 saveFile(Connection &sql, const File &file)
{
    return sql.insert(
        "INSERT OR REPLACE INTO sync_files(id, path, blob, bytes, digest, damaged_line) VALUES(?, ?, ?, ?, ?, ?)",
        file.id == 0 ? std::nullopt : std::optional(file.id), file.path, file.blob, file.bytes, file.digest,
        file.damagedLine);
}

void forgetFile(Connection &sql, qint64 file)
{
    sql.execute("INSERT INTO sync_queue(record, withdraw) SELECT DISTINCT record, 0 FROM sync_lines WHERE file = ?",
                file);
    sql.execute("DELETE FROM sync_lines WHERE file = ?", file);
    sql.execute("DELETE FROM sync_files WHERE id = ?", file);
}

void addLine(Connection &sql, qint64 file, const Line &line)
{
    sql.execute("INSERT OR IGNORE INTO sync_lines(record, item, file, type) VALUES(?, ?, ?, ?)", line.record,
                line.item(), file, line.type);
}

QList<Place> placesOf(Connection &sql, const QUuid &record)
{
    QList<Place> places;
    for (Rows rows = sql.query("SELECT item, type, file FROM sync_lines WHERE record = ?", record); rows.next();)
        places.append({rows.bytes(0), Line::Type(rows.integer(1)), rows.integer(2)});
    return places;
}

bool holds(const QList<Place> &places, Line::Type type)
{
    return std::ranges::find(places, type, &Place::type) != places.cend();
}

bool hasLine(Connection &sql, const QUuid &record, const QByteArray &item)
{
    return sql.value("SELECT 1 FROM sync_lines WHERE record = ? AND item = ?", record, item).has_value();
}

void queue(Connection &sql, const QUuid &record, bool toWithdraw)
{
    sql.execute("INSERT INTO sync_queue(record, withdraw) VALUES(?, ?)", record, toWithdraw);
}

void queueProject(Connection &sql, const QString &project, bool toWithdraw)
{
    for (const QUuid &record : records::uidsInProject(sql, project))
        queue(sql, record, toWithdraw);
}

QList<std::pair<QUuid, bool>> queued(Connection &sql)
{
    QList<std::pair<QUuid, bool>> all;
    for (Rows rows = sql.query("SELECT record, withdraw FROM sync_queue"); rows.next();)
        all.append({rows.uuid(0), rows.integer(1) != 0});
    return all;
}

qint64 sentRevision(Connection &sql)
{
    return local::value(sql, SentKey).value_or(QString()).toLongLong();
}

Cursor end(Connection &sql)
{
    return {changelog::lastRevision(sql), sql.value("SELECT max(id) FROM sync_queue").value_or(0)};
}

void markSent(Connection &sql, Cursor cursor)
{
    local::setValue(sql, SentKey, QString::number(cursor.revision));
    sql.execute("DELETE FROM sync_queue WHERE id <= ?", cursor.queue);
}

} // namespace daybook::sync::ledger
