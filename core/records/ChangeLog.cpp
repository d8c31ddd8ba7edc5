#include "core/records/ChangeLog.h"

#include "core/base/Text.h"
#include "core/records/PatchJson.h"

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

Patch readFields(Connection &sql, const QByteArray &text)
{
    const Result<Json> json = parseJson({text.constData(), size_t(text.size())});
    const Result<Patch> patch = json ? patchFromJson(*json) : json.error();
    if (!patch)
        throw StorageFailure{{ErrorCode::Damaged,
                              tr("The history in %1 is damaged. %2").arg(sql.path(), patch.error().message),
                              sql.path()}};
    return *patch;
}

} // namespace

Change readChange(const Rows &row)
{
    return {.id = row.integer(0),
            .uid = row.uuid(1),
            .stamp = row.integer(2),
            .time = row.time(3),
            .device = row.uuid(4),
            .actor = {Actor::Role(row.integer(5)), row.text(6)},
            .action = Action(row.integer(7)),
            .undoes = row.uuid(8)};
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

QList<RecordId> recordsOf(Connection &sql, ChangeId id)
{
    return sql.column("SELECT record FROM revisions WHERE change = ? ORDER BY id", id);
}

QList<Revision> revisions(Connection &sql, const Record &record)
{
    static const std::string query = selectChange(", r.parents, r.state, CAST(r.fields AS BLOB) FROM revisions r "
                                                  "JOIN changes c ON c.id = r.change WHERE r.record = ?");
    constexpr int Parents = ChangeColumnCount;
    constexpr int StateColumn = Parents + 1;
    constexpr int FieldsColumn = Parents + 2;

    QList<Revision> all;
    for (Rows rows = sql.query(query, record.id); rows.next();) {
        Revision revision{.change = readChange(rows), .state = State(rows.integer(StateColumn))};
        const QByteArray parents = rows.bytes(Parents);
        for (qsizetype at = 0; at < parents.size(); at += UidBytes)
            revision.parents.append(QUuid::fromRfc4122(parents.mid(at, UidBytes)));
        revision.patch =
            rows.isNull(FieldsColumn) ? Patch::between({}, record) : readFields(sql, rows.bytes(FieldsColumn));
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
    return sql.insert("INSERT INTO changes(uid, stamp, time, device, role, actor, action, undoes) "
                      "VALUES(?, ?, ?, ?, ?, ?, ?, ?)",
                      change.uid, change.stamp, change.time, change.device, change.actor.role, change.actor.name,
                      change.action, change.undoes.isNull() ? std::nullopt : std::optional(change.undoes));
}

void addSoleRevision(Connection &sql, const Record &record, ChangeId change)
{
    sql.execute("INSERT INTO revisions(record, change, parents, state) VALUES(?, ?, x'', ?)", record.id, change,
                record.state);
}

void addRevision(Connection &sql, const Record &record, const Revision &revision)
{
    if (const auto sole = sql.value("SELECT id FROM revisions WHERE record = ? AND fields IS NULL", record.id))
        sql.execute("UPDATE revisions SET fields = ? WHERE id = ?", storedFields(Patch::between({}, record)), *sole);

    QByteArray parents;
    for (const QUuid &parent : revision.parents)
        parents += parent.toRfc4122();
    sql.execute("INSERT OR REPLACE INTO revisions(record, change, parents, state, fields) VALUES(?, ?, ?, ?, ?)",
                record.id, revision.change.id, parents, revision.state, storedFields(revision.patch));
}

void eraseRevisions(Connection &sql, RecordId record)
{
    sql.execute("DELETE FROM revisions WHERE record = ?", record);
}

} // namespace daybook::changelog
