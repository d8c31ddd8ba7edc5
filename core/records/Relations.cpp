#include "core/records/Relations.h"

#include "core/records/Identity.h"
#include "core/records/LinkText.h"
#include "core/records/RecordTable.h"
#include "core/records/Visibility.h"

#include <set>

namespace daybook::relations {
namespace {

using Relation = std::pair<Type, QUuid>;

std::set<Relation> relationsOf(const Record *record)
{
    std::set<Relation> all;
    if (!record)
        return all;
    for (const QUuid &replaced : record->kind == Kind::Entry ? record->replaces : QList<QUuid>())
        all.emplace(Type::Replaces, replaced);
    if (record->kind == Kind::Other && !record->parent.isNull())
        all.emplace(Type::Concerns, record->parent);
    for (const QString &key : isWritten(record->kind) ? linktext::keysIn(*record) : QStringList()) {
        all.emplace(Type::LinksTo, nameTarget(key));
        all.emplace(Type::LinksTo, nameTarget(linktext::lastPartOf(key)));
        if (const QUuid bound = linktext::boundTo(*record, key); !bound.isNull())
            all.emplace(Type::LinksTo, bound);
    }
    return all;
}

void markReplaced(Connection &sql, const char *which, const auto &value)
{
    const std::string isNamed =
        "EXISTS(SELECT 1 FROM relations WHERE target = uid AND type = " + sqlLiteral(Type::Replaces) + ")";
    sql.execute(std::string("UPDATE records SET replaced = NOT replaced WHERE ") + which
                    + " AND replaced != " + isNamed,
                value);
}

} // namespace

QUuid nameTarget(const QString &key)
{
    return derivedUid({u"name"_s, key});
}

QList<Record> sources(Connection &sql, const Caller &caller, Type type, const QUuid &target, qint64 limit)
{
    return records::readAll(sql.query(records::select("ON id = record WHERE target = ? AND type = ? AND +"
                                                          + records::IsLive + " ORDER BY record DESC LIMIT ?",
                                                      "relations CROSS JOIN " + records::visibleRecords(caller)),
                                      target, type, limit));
}

QList<Record> sourcesOfAny(Connection &sql, const Caller &caller, Type type, std::span<const RecordId> targets)
{
    return records::readAll(sql.query(
        records::select("WHERE id IN (SELECT record FROM json_each(?) e CROSS JOIN records t ON t.id = e.value "
                        "CROSS JOIN relations r ON r.target = t.uid AND r.type = ?) AND +"
                            + records::IsLive,
                        records::visibleRecords(caller)),
        sqlList(targets), type));
}

bool hasNewerSource(Connection &sql, const Caller &caller, Type type, const Record &target)
{
    return sql
        .value("SELECT 1 FROM relations CROSS JOIN " + records::visibleRecords(caller)
                   + " ON id = record WHERE target = ? AND type = ? AND created_at > ? AND +" + records::IsLive,
               target.uid, type, target.createdAt)
        .has_value();
}

QList<RecordId> sourceIds(Connection &sql, Type type, const QUuid &target)
{
    return sql.column("SELECT record FROM relations WHERE target = ? AND type = ?", target, type);
}

QList<QUuid> formerNames(Connection &sql, RecordId record)
{
    QList<QUuid> targets;
    for (Rows rows = sql.query("SELECT target FROM relations WHERE record = ? AND type = ?", record, Type::WasNamed);
         rows.next();)
        targets.append(rows.uuid(0));
    return targets;
}

Record without(Record record, const std::function<bool(const QUuid &)> &isLeftOut)
{
    record.replaces.removeIf(isLeftOut);
    for (const QString &key : record.links.keys()) {
        if (isLeftOut(linktext::boundTo(record, key)))
            record.links.remove(key);
    }
    return record;
}

Record withoutUnseen(Connection &sql, const Caller &caller, Record record)
{
    return without(std::move(record),
                   [&](const QUuid &uid) { return !caller.seesPrivate && records::isHidden(sql, uid); });
}

void update(Connection &sql, const Record *before, const Record *after)
{
    const RecordId id = after ? after->id : before->id;
    if (before && (!after || !after->hasText()))
        sql.execute("DELETE FROM relations WHERE record = ? AND type = ?", id, Type::WasNamed);
    else if (before && before->hasText() && !before->isHidden)
        noteFormerName(sql, *after, before->title);

    const std::set<Relation> old = relationsOf(before);
    const std::set<Relation> now = relationsOf(after);
    const auto forEachNotIn = [&](const std::set<Relation> &some, const std::set<Relation> &others,
                                  const char *statement) {
        for (const auto &[type, target] : some) {
            if (others.contains({type, target}))
                continue;
            sql.execute(statement, id, type, target);
            if (type == Type::Replaces)
                markReplaced(sql, "uid = ?", target);
        }
    };
    forEachNotIn(old, now, "DELETE FROM relations WHERE record = ? AND type = ? AND target = ?");
    forEachNotIn(now, old, "INSERT OR IGNORE INTO relations VALUES(?, ?, ?)");
}

void noteArrivals(Connection &sql, RecordId first)
{
    markReplaced(sql, "id >= ?", first);
}

void noteFormerName(Connection &sql, const Record &record, const QString &title)
{
    if (isWritten(record.kind) && title != record.title && !title.isEmpty()) {
        sql.execute("INSERT OR IGNORE INTO relations VALUES(?, ?, ?)", record.id, Type::WasNamed,
                    nameTarget(linktext::keyOf(title)));
    }
}

void rebuild(Connection &sql)
{
    sql.execute("DELETE FROM relations WHERE type != ?", Type::WasNamed);
    for (const RecordId id : sql.column(R"(SELECT id FROM records WHERE instr(more, '"replaces":') OR kind = ?
            OR instr(title || body, '[[') OR (body IS NULL
                AND number IN (SELECT id FROM journal_entries WHERE instr(title, '[[') OR instr(description, '[['))))",
                                        Kind::Other)) {
        const Record record = records::byId(sql, id).value();
        update(sql, nullptr, &record);
    }
    markReplaced(sql, "replaced = ?", 1);
}

} // namespace daybook::relations
