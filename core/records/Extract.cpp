#include "core/records/Extract.h"

#include "core/records/Counts.h"
#include "core/records/JournalTable.h"
#include "core/records/RecordTable.h"
#include "core/records/Relations.h"
#include "core/storage/Schema.h"

namespace daybook {
namespace {

void copyRecords(Connection &sql, const QList<RecordId> &ids)
{
    // The copied rows would be as the other program left them, and their history as it was before.
    if (sql.value("SELECT 1 FROM live.journal_edits"))
        throw StorageFailure{{ErrorCode::Busy, tr("Another program has just written to the store. Try again.")}};
    sql.execute("INSERT INTO main.records SELECT * FROM live.records WHERE id IN (SELECT value FROM json_each(?))",
                sqlList(ids));
    sql.execute("INSERT INTO main.journal_entries SELECT id, coalesce(created_at, ''), project, coalesce(title, ''), "
                "coalesce(description, ''), tags FROM live.journal_entries "
                "WHERE id IN (SELECT number FROM main.records WHERE body IS NULL)");
    journaltable::reserveIds(sql, records::lastNumber(sql, Kind::Entry));
}

/// A record that refers to a private one goes without that reference, and so without its past.
void dropReferencesToHidden(Connection &sql)
{
    const std::string hidden = "SELECT uid FROM live.records WHERE hidden";
    for (const RecordId id : sql.column("SELECT DISTINCT record FROM live.relations WHERE target IN (" + hidden
                                        + ") AND record IN (SELECT id FROM main.records)")) {
        const auto isHidden = [&](const QUuid &uid) { return sql.value(hidden + " AND uid = ?", uid).has_value(); };
        records::update(sql, relations::without(records::byId(sql, id).value(), isHidden));
        sql.execute("INSERT OR IGNORE INTO main.revealed VALUES(?, 0)", id);
    }
}

/// A record that was once private goes without its past: its first revision stands for it as it is now.
void copyWithoutPast(Connection &sql)
{
    sql.execute(R"(INSERT INTO main.revealed SELECT record, 0 FROM live.revisions
        WHERE record IN (SELECT id FROM main.records) GROUP BY record
        HAVING record IN (SELECT record FROM live.revealed) OR max(json_extract(fields, '$.private')))");
    dropReferencesToHidden(sql);
    sql.execute(R"(INSERT INTO main.revisions SELECT min(v.id), record, change, parents, r.state, NULL, NULL
        FROM live.revisions v JOIN main.records r ON r.id = record
        WHERE parents = x'' AND record IN (SELECT record FROM main.revealed) GROUP BY record)");
    sql.execute("UPDATE main.records SET last_change = v.change FROM main.revisions v WHERE v.record = records.id");
}

void copyWhatBelongsToRecords(Connection &sql, const Caller &caller)
{
    if (!caller.seesPrivate)
        copyWithoutPast(sql);
    for (const std::string table : {"revisions", "earlier_versions", "accesses", "revealed"}) {
        const char *which = table == "accesses" ? "" : " EXCEPT SELECT record FROM main.revealed";
        sql.execute("INSERT INTO main." + table + " SELECT * FROM live." + table
                    + " WHERE record IN (SELECT id FROM main.records" + which + ")");
    }
    sql.execute("INSERT INTO main.changes SELECT * FROM live.changes WHERE id IN (SELECT change FROM main.revisions)");
    // The copy's own long work must not take the rows of an earlier batch for its own.
    sql.execute("INSERT INTO main.sqlite_sequence SELECT * FROM live.sqlite_sequence WHERE name = 'long_work'");
}

void countRecords(Connection &sql, qint64 total, const Task &task)
{
    ProgressMeter meter(task);
    qint64 done = 0;
    CountChanges counts;
    for (Rows rows = sql.query(records::select("ORDER BY id")); rows.next();) {
        meter.reach(done++, total);
        counts.add(records::read(rows), 1);
    }
    counts.flush(sql);
}

} // namespace

void extractRecords(Connection &sql, const Caller &caller, const QList<RecordId> &ids, const Task &task)
{
    // A table's plain name means the attached store's until the new file has a table of that name.
    schema::migrate(sql);
    copyRecords(sql, ids);
    task.checkStop();
    copyWhatBelongsToRecords(sql, caller);
    relations::rebuild(sql);
    countRecords(sql, ids.size(), task);
}

} // namespace daybook
