#include "core/records/Counts.h"
#include "core/records/JournalTable.h"
#include "core/records/RecordTable.h"
#include "core/storage/Schema.h"
#include "core/transfer/RecordJson.h"
#include "core/transfer/writers/Writers.h"

namespace daybook::transfer {
namespace {

void copyRecords(Connection &sql, const Selection &selection, const Caller &caller)
{
    // Everything includes the trash and the tombstones, which carry deletions over to a store that merges the file.
    if (selection.scope().isEverything()) {
        sql.execute("INSERT INTO main.records SELECT * FROM live.records WHERE hidden <= ?", caller.seesPrivate);
        return;
    }
    for (const Kind kind : ExportedKinds) {
        for (const Selection::Item &item : selection.items(kind))
            sql.execute("INSERT INTO main.records SELECT * FROM live.records WHERE id = ?", item.id);
    }
}

/// A record that was once private goes without its past: its first revision stands for it as it is now.
void copyWithoutPast(Connection &sql)
{
    sql.execute(R"(INSERT INTO main.revealed SELECT record, 0 FROM live.revisions
        WHERE record IN (SELECT id FROM main.records) GROUP BY record
        HAVING record IN (SELECT record FROM live.revealed) OR max(json_extract(fields, '$.private')))");
    sql.execute(R"(INSERT INTO main.revisions SELECT min(v.id), record, change, parents, r.state, NULL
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
    sql.execute("INSERT INTO main.conflicts SELECT * FROM live.conflicts "
                "WHERE record IN (SELECT id FROM main.records) AND loser_record IN (SELECT id FROM main.records) "
                "AND (loser_record, loser) IN (SELECT record, change FROM main.revisions) "
                "AND winner IN (SELECT id FROM main.changes)");
}

/// The search index is left out: a store builds it when it is first opened.
void deriveTables(Connection &sql, const Task &task)
{
    ProgressMeter meter(task);
    const qint64 total = sql.value("SELECT count(*) FROM main.records").value_or(0);
    qint64 done = 0;
    CountChanges counts;
    for (Rows rows = sql.query(records::select("ORDER BY id")); rows.next();) {
        meter.reach(done++, total);
        const Record record = records::read(rows);
        counts.add(record, 1);
        journaltable::mirror(sql, nullptr, record);
    }
    counts.flush(sql);
    journaltable::reserveIds(sql, sql.value("SELECT max(number) FROM main.records WHERE kind = 0").value_or(0));
    journaltable::clearOutsideEdits(sql);
}

} // namespace

Tally writeDatabase(const QString &storePath, const Caller &caller, const ExportOptions &options, const QString &path)
{
    // A new file that is given only what belongs in it has nothing else in any page, whatever tables a store gains.
    Connection sql(path);
    sql.execute("PRAGMA main.journal_mode = MEMORY");
    sql.execute("ATTACH ? AS live", storePath);
    sql.execute("BEGIN");
    // A table's plain name means the store's until the new file has a table of that name, and the new file's
    // afterwards.
    const Selection selection(sql, caller, options);
    schema::migrate(sql);
    copyRecords(sql, selection, caller);
    options.task.checkStop();
    copyWhatBelongsToRecords(sql, caller);
    deriveTables(sql, options.task);
    sql.execute("COMMIT");
    return selection.tally();
}

} // namespace daybook::transfer
