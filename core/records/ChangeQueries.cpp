#include "core/records/ChangeQueries.h"

#include "core/records/ChangeLog.h"
#include "core/records/FieldText.h"
#include "core/records/Visibility.h"

namespace daybook::changelog {
namespace {

constexpr std::string_view RevisionsOfMerge = "merges m CROSS JOIN revisions v ON v.id BETWEEN m.first_revision AND "
                                              "m.last_revision AND v.batch = m.batch";

std::string withVisibleRecords(const Caller &caller)
{
    return " CROSS JOIN " + records::visibleRecords(caller) + " ON records.id = v.record";
}

/// `FROM` and `WHERE` for the revisions `v` of the change that is bound.
std::string fromRevisionsOf(Connection &sql, ChangeId change, const std::string &join = {})
{
    if (mergedBatch(sql, change) == 0)
        return " FROM revisions v" + join + " WHERE v.change = ?";
    return std::string(" FROM ").append(RevisionsOfMerge) + join + " WHERE m.change = ?";
}

/// Takes the first and the last id.
std::string fromListed(const Caller &caller, const ChangeFilter &filter)
{
    const std::string visible = withVisibleRecords(caller);
    const std::string automatic =
        " AND c.role IN (" + sqlLiteral(Actor::Role::Agent) + ", " + sqlLiteral(Actor::Role::Hook) + ")";
    return " FROM changes c WHERE c.id BETWEEN ? AND ? AND c.action != " + sqlLiteral(Action::NameProject)
           + (filter.isAutomaticOnly ? automatic : std::string()) + " AND (EXISTS(SELECT 1 FROM revisions v" + visible
           + " WHERE v.change = c.id) OR EXISTS(SELECT 1 FROM " + std::string(RevisionsOfMerge) + visible
           + " WHERE m.change = c.id))";
}

std::string selectLogRows(std::string_view rest)
{
    return std::string(
               "SELECT v.id, r.id, r.uid, r.kind, c.uid FROM revisions v CROSS JOIN records r ON r.id = v.record "
               "CROSS JOIN changes c ON c.id = v.change ")
        .append(rest);
}

LogRow readLogRow(const Rows &row)
{
    return {row.integer(0), row.integer(1), row.uuid(2), Kind(row.integer(3)), row.uuid(4)};
}

} // namespace

BatchId mergedBatch(Connection &sql, ChangeId change)
{
    return sql.value("SELECT batch FROM merges WHERE change = ?", change).value_or(0);
}

void noteMerge(Connection &sql, ChangeId change, BatchId batch, qint64 firstRevision)
{
    sql.execute(
        "INSERT INTO merges SELECT ?, batch, id, ? FROM revisions WHERE id >= ? AND batch = ? ORDER BY id LIMIT 1",
        change, lastRevision(sql), firstRevision, batch);
}

bool isInBatch(Connection &sql, ChangeId change, BatchId batch)
{
    return sql.value("SELECT batch FROM revisions WHERE change = ? ORDER BY id DESC LIMIT 1", change) == batch;
}

QList<RecordId> recordsOf(Connection &sql, ChangeId change)
{
    return sql.column("SELECT DISTINCT v.record" + fromRevisionsOf(sql, change) + " ORDER BY v.id", change);
}

QList<RecordId> recordsOf(Connection &sql, const Caller &caller, ChangeId change, Slice slice)
{
    return sql.column("SELECT DISTINCT v.record" + fromRevisionsOf(sql, change, withVisibleRecords(caller))
                          + " ORDER BY v.id LIMIT ? OFFSET ?",
                      change, slice.limit, slice.offset);
}

qint64 countRecordsOf(Connection &sql, const Caller &caller, ChangeId change)
{
    // For the person the index alone can answer, which matters for a large import.
    const std::string join = caller.seesPrivate ? std::string() : withVisibleRecords(caller);
    const std::string what = mergedBatch(sql, change) == 0 ? "*" : "DISTINCT v.record";
    return sql.value("SELECT count(" + what + ")" + fromRevisionsOf(sql, change, join), change).value_or(0);
}

QList<Change> listed(Connection &sql, const Caller &caller, const ChangeFilter &filter, Slice slice)
{
    QList<Change> changes;
    for (Rows rows = sql.query("SELECT " + std::string(ChangeColumns) + fromListed(caller, filter)
                                   + " ORDER BY c.id DESC LIMIT ? OFFSET ?",
                               filter.first, filter.last, slice.limit, slice.offset);
         rows.next();)
        changes.append(readChange(rows));
    return changes;
}

qint64 countListed(Connection &sql, const Caller &caller, const ChangeFilter &filter)
{
    return sql.value("SELECT count(*)" + fromListed(caller, filter), filter.first, filter.last).value_or(0);
}

std::optional<Actor> creatorOf(Connection &sql, const Caller &caller, RecordId record)
{
    Rows rows = sql.query(
        "SELECT c.role, c.actor FROM revisions v" + withVisibleRecords(caller)
            + " JOIN changes c ON c.id = v.change WHERE v.record = ? AND v.parents = x'' ORDER BY c.stamp LIMIT 1",
        record);
    return rows.next() ? std::optional(Actor{Actor::Role(rows.integer(0)), rows.text(1)}) : std::nullopt;
}

std::optional<QUuid> undoOf(Connection &sql, const QUuid &change)
{
    Rows rows = sql.query("SELECT undo.uid FROM changes done CROSS JOIN changes undo WHERE done.uid = ? AND undo.id IN "
                          "(SELECT id FROM changes WHERE undoes = done.uid UNION ALL SELECT undo FROM joint_undos "
                          "WHERE change = done.id) AND undo.stamp > done.stamp ORDER BY +undo.stamp DESC",
                          change);
    return rows.next() ? std::optional(rows.uuid(0)) : std::nullopt;
}

std::optional<ChangeId> foundingChange(Connection &sql)
{
    return sql.value("SELECT change FROM revisions ORDER BY change LIMIT 1");
}

bool hasAction(Connection &sql, Action action)
{
    return sql.value("SELECT 1 FROM changes WHERE action = ?", action).has_value();
}

std::optional<Instant> lastTimeOf(Connection &sql, Actor::Role role, Instant since)
{
    Rows rows = sql.query("SELECT time FROM changes WHERE role = ? AND time > ? ORDER BY id DESC LIMIT 1", role, since);
    return rows.next() ? std::optional(rows.time(0)) : std::nullopt;
}

bool hasChangesIn(Connection &sql, const TimeRange &range)
{
    return sql
        .value("SELECT 1 FROM changes WHERE time >= ? AND time < ? AND action != ? LIMIT 1", range.start, range.end,
               Action::NameProject)
        .has_value();
}

void forEachRowAfter(Connection &sql, qint64 revision, const std::function<void(const LogRow &)> &visit)
{
    for (Rows rows = sql.query(selectLogRows("WHERE v.id > ? ORDER BY v.id"), revision); rows.next();)
        visit(readLogRow(rows));
}

void forEachByStamp(Connection &sql, const std::function<void(ChangeId, RecordId)> &visit)
{
    for (Rows rows = sql.query(
             "SELECT c.id, v.record FROM changes c CROSS JOIN revisions v ON v.change = c.id ORDER BY c.stamp");
         rows.next();)
        visit(rows.integer(0), rows.integer(1));
}

QList<RecordId> revisedAfter(Connection &sql, qint64 revision, Kind kind)
{
    return sql.column("SELECT DISTINCT r.id FROM revisions v CROSS JOIN records r ON r.id = v.record "
                      "WHERE v.id > ? AND r.kind = ? ORDER BY r.uid",
                      revision, kind);
}

QList<RecordId> revisedAfter(Connection &sql, qint64 revision, Field field)
{
    return sql.column("SELECT DISTINCT +record FROM revisions WHERE id > ? AND instr(fields, ?)", revision,
                      u"\"%1\":"_s.arg(fieldName(field)));
}

QList<RecordId> revisedAfterWithEver(Connection &sql, qint64 revision, Field field)
{
    return sql.column("SELECT DISTINCT +v.record FROM revisions v WHERE v.id > ? "
                      "AND EXISTS (SELECT 1 FROM revisions e WHERE e.record = v.record AND instr(e.fields, ?))",
                      revision, u"\"%1\":"_s.arg(fieldName(field)));
}

QList<RecordId> editedAfter(Connection &sql, const Caller &caller, qint64 revision, RecordId lastRecord, qint64 limit)
{
    // A second first revision changes nothing: both stores adopted the same entry.
    return sql.column("SELECT v.record FROM revisions v" + withVisibleRecords(caller)
                          + " WHERE v.id > ? AND +v.record <= ? AND v.change = last_change AND parents != x'' "
                            "AND records.state < ? AND kind <= ? LIMIT ?",
                      revision, lastRecord, State::Purged, Kind::Note, limit);
}

qint64 countChangesAfter(Connection &sql, const Caller &caller, qint64 revision)
{
    return sql
        .value("SELECT count(DISTINCT v.change) FROM revisions v" + withVisibleRecords(caller) + " WHERE v.id > ?",
               revision)
        .value_or(0);
}

QList<LogRow> rowsOfBatch(Connection &sql, BatchId batch, qint64 first, qint64 last, qint64 limit)
{
    QList<LogRow> found;
    for (Rows rows = sql.query(selectLogRows("WHERE v.id BETWEEN ? AND ? AND v.batch = ? ORDER BY v.id DESC LIMIT ?"),
                               first, last, batch, limit);
         rows.next();)
        found.append(readLogRow(rows));
    return found;
}

} // namespace daybook::changelog
