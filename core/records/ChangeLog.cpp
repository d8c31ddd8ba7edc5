#include "core/records/ChangeLog.h"

#include "core/base/Text.h"
#include "core/records/RecordJson.h"

namespace daybook::changelog {
namespace {

constexpr qsizetype UidBytes = 16;
constexpr int StampCounterBits = 16;

std::string selectChange(std::string_view rest)
{
    return std::string("SELECT ").append(ChangeColumns).append(rest);
}

QString storedFields(const Patch &patch)
{
    return fromUtf8(dumpJson(patchToJson(patch)));
}

std::optional<BatchId> batchColumn(BatchId batch)
{
    return batch == 0 ? std::nullopt : std::optional(batch);
}

} // namespace

Change readChange(const Rows &row)
{
    const QByteArray more = row.bytes(10);
    return {.id = row.integer(0),
            .uid = row.uuid(1),
            .stamp = row.integer(2),
            .time = row.time(3),
            .device = row.uuid(4),
            .actor = {Actor::Role(row.integer(5)), row.text(6)},
            .action = Action(row.integer(7)),
            .undoes = row.uuid(8),
            .conversation = row.text(9),
            .unknown = more.isEmpty() ? Members() : membersFromJson(parseJson(more.toStdString()).value_or(Json()))};
}

std::optional<Change> change(Connection &sql, ChangeId id)
{
    Rows rows = sql.query(selectChange(" FROM changes c WHERE c.id = ?"), id);
    return rows.next() ? std::optional(readChange(rows)) : std::nullopt;
}

std::optional<Change> change(Connection &sql, const QUuid &uid)
{
    Rows rows = sql.query(selectChange(" FROM changes c WHERE c.uid = ?"), uid);
    return rows.next() ? std::optional(readChange(rows)) : std::nullopt;
}

ChangeId latestChange(Connection &sql)
{
    return sql.value("SELECT max(id) FROM changes").value_or(0);
}

QUuid uidOf(Connection &sql, ChangeId id)
{
    return QUuid::fromRfc4122(sql.value<QByteArray>("SELECT uid FROM changes WHERE id = ?", id).value_or(QByteArray()));
}

std::optional<ChangeId> idOf(Connection &sql, const QUuid &uid)
{
    return sql.value("SELECT id FROM changes WHERE uid = ?", uid);
}

qint64 lastRevision(Connection &sql)
{
    return sql.value("SELECT seq FROM sqlite_sequence WHERE name = 'revisions'").value_or(0);
}

std::optional<qint64> revisionOf(Connection &sql, RecordId record, ChangeId change)
{
    return sql.value("SELECT id FROM revisions WHERE record = ? AND change = ?", record, change);
}

std::optional<qint64> firstRevisionOf(Connection &sql, ChangeId change)
{
    return sql.value("SELECT min(id) FROM revisions WHERE change = ?", change);
}

QList<Revision> revisions(Connection &sql, const Record &record)
{
    static const std::string query =
        selectChange(", r.parents, r.state, CAST(r.fields AS BLOB) f, r.id, r.batch FROM revisions r "
                     "JOIN changes c ON c.id = r.change WHERE r.record = ?");
    constexpr int Parents = ChangeColumnCount;
    constexpr int StateColumn = Parents + 1;
    constexpr int FieldsColumn = Parents + 2;

    QList<Revision> all;
    for (Rows rows = sql.query(query, record.id); rows.next();) {
        Revision revision{.change = readChange(rows),
                          .state = State(rows.integer(StateColumn)),
                          .id = rows.integer(FieldsColumn + 1),
                          .batch = rows.integer(FieldsColumn + 2)};
        const QByteArray parents = rows.bytes(Parents);
        for (qsizetype at = 0; at < parents.size(); at += UidBytes)
            revision.parents.append(QUuid::fromRfc4122(parents.mid(at, UidBytes)));
        revision.patch =
            rows.isNull(FieldsColumn) ? Patch::between({}, record) : storedPatch(rows.bytes(FieldsColumn), sql.path());
        all.append(std::move(revision));
    }
    sortRevisions(all);
    return all;
}

qint64 nextStamp(Connection &sql, Instant now)
{
    const qint64 milliseconds = std::chrono::floor<std::chrono::milliseconds>(now).time_since_epoch().count();
    return std::max(milliseconds << StampCounterBits, sql.value("SELECT max(stamp) FROM changes").value_or(0) + 1);
}

ChangeId addChange(Connection &sql, const Change &change)
{
    const auto unlessEmpty = [](const QString &text) { return text.isEmpty() ? std::nullopt : std::optional(text); };
    return sql.insert(
        "INSERT INTO changes(uid, stamp, time, device, role, actor, action, undoes, conversation, more) "
        "VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        change.uid, change.stamp, change.time, change.device, change.actor.role, change.actor.name, change.action,
        change.undoes.isNull() ? std::nullopt : std::optional(change.undoes), unlessEmpty(change.conversation),
        unlessEmpty(change.unknown.isEmpty() ? QString() : fromUtf8(dumpJson(membersToJson(change.unknown)))));
}

void reserveIds(Connection &sql, ChangeId last)
{
    // Only the first version's columns, since this is also done to a backup of any age.
    if (latestChange(sql) < last) {
        sql.execute(
            "INSERT INTO changes(id, uid, stamp, time, device, role, actor, action) VALUES(?, ?, 0, 0, ?, ?, '', ?)",
            last, QUuid::createUuid(), QUuid(), Actor::Role::Merge, Action::Edit);
    }
}

void addSoleRevision(Connection &sql, const Record &record, ChangeId change, BatchId batch)
{
    sql.execute("INSERT INTO revisions(record, change, parents, state, batch) VALUES(?, ?, x'', ?, ?)", record.id,
                change, record.state, batchColumn(batch));
}

void addRevision(Connection &sql, const Record &record, const Revision &revision, BatchId batch)
{
    if (const auto sole = sql.value("SELECT id FROM revisions WHERE record = ? AND fields IS NULL", record.id))
        sql.execute("UPDATE revisions SET fields = ? WHERE id = ?", storedFields(Patch::between({}, record)), *sole);

    QByteArray parents;
    for (const QUuid &parent : revision.parents)
        parents += parent.toRfc4122();
    sql.execute(
        "INSERT OR REPLACE INTO revisions(record, change, parents, state, fields, batch) VALUES(?, ?, ?, ?, ?, ?)",
        record.id, revision.change.id, parents, revision.state, storedFields(revision.patch), batchColumn(batch));
}

void eraseRevisions(Connection &sql, RecordId record)
{
    sql.execute("DELETE FROM revisions WHERE record = ?", record);
}

void putInBatch(Connection &sql, ChangeId change, BatchId batch)
{
    sql.execute("UPDATE revisions SET batch = ? WHERE change = ?", batch, change);
}

void eraseRevision(Connection &sql, qint64 revision)
{
    sql.execute("DELETE FROM revisions WHERE id = ?", revision);
}

void forgetUndoing(Connection &sql, const QUuid &change, const QUuid &device)
{
    sql.execute("UPDATE changes SET undoes = NULL WHERE uid = ? AND device = ?", change, device);
}

void eraseBlankChanges(Connection &sql, ChangeId first, ChangeId end)
{
    sql.execute("DELETE FROM changes WHERE id >= ? AND id < ? AND NOT EXISTS(SELECT 1 FROM revisions WHERE change = "
                "changes.id)",
                first, end);
}

void noteRevealed(Connection &sql, RecordId record)
{
    sql.execute("INSERT OR REPLACE INTO revealed SELECT ?, max(id) FROM changes", record);
}

void forgetRevealed(Connection &sql, RecordId record)
{
    sql.execute("DELETE FROM revealed WHERE record = ?", record);
}

bool wasRevealedSince(Connection &sql, RecordId record, ChangeId change)
{
    return sql.value("SELECT 1 FROM revealed WHERE record = ? AND change >= ?", record, change).has_value();
}

} // namespace daybook::changelog
