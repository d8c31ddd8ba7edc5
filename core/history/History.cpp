#include "core/history/History.h"

#include "core/history/Label.h"
#include "core/history/Undo.h"
#include "core/records/ChangeLog.h"
#include "core/records/RecordTable.h"

namespace daybook {
namespace {

/// Follows `SELECT ...`, and takes the change and whether private records count.
constexpr std::string_view VisibleRevisions =
    " FROM revisions r JOIN records ON records.id = r.record WHERE r.change = ? AND records.hidden <= ?";

qint64 visibleCount(Connection &sql, const Caller &caller, ChangeId change)
{
    if (caller.seesPrivate) // The index alone can answer, which matters for a large import.
        return sql.value("SELECT count(*) FROM revisions WHERE change = ?", change).value_or(0);
    return sql.value(std::string("SELECT count(*)").append(VisibleRevisions), change, false).value_or(0);
}

QList<RecordId> visibleRecords(Connection &sql, const Caller &caller, ChangeId change, Slice slice)
{
    return sql.column(std::string("SELECT r.record").append(VisibleRevisions).append(" ORDER BY r.id LIMIT ? OFFSET ?"),
                      change, caller.seesPrivate, slice.limit, slice.offset);
}

/// What a record said while it was private stays private.
RecordChange asSeenBy(Connection &sql, const Caller &caller, RecordChange change)
{
    if (!caller.seesPrivate && isFromHiddenPast(sql, change))
        change.before.content = change.after.content = {};
    return change;
}

/// The listed changes `c` that meet a condition, newest first.
template <typename... Values>
QList<ChangeSummary> summariesWhere(Connection &sql, const Caller &caller, Slice slice, std::string_view condition,
                                    const Values &...values)
{
    const std::string query = std::string("SELECT ")
                                  .append(changelog::ChangeColumns)
                                  .append(" FROM changes c WHERE ")
                                  .append(condition)
                                  .append(" AND c.action != ? AND EXISTS(SELECT 1 FROM revisions r JOIN records "
                                          "ON records.id = r.record WHERE r.change = c.id AND "
                                          "records.hidden <= ?) ORDER BY c.id DESC LIMIT ? OFFSET ?");
    QList<ChangeSummary> summaries;
    for (Rows rows = sql.query(query, values..., Action::NameProject, caller.seesPrivate, slice.limit, slice.offset);
         rows.next();) {
        const Change change = changelog::readChange(rows);
        const Record first = records::byId(sql, visibleRecords(sql, caller, change.id, {.limit = 1}).front()).value();
        summaries.append({change, visibleCount(sql, caller, change.id), first, isUndone(sql, change.uid),
                          isRedo(sql, change), fullLabel(sql, caller, first)});
    }
    return summaries;
}

Error noSuchChange(ChangeId change)
{
    return {ErrorCode::NotFound, tr("Change %1 not found.").arg(change)};
}

QString verbFor(Action action)
{
    switch (action) {
    case Action::Add:
    case Action::NameProject:
        return tr("Added %1");
    case Action::Move:
        return tr("Moved %1");
    case Action::Remove:
        return tr("Removed %1");
    case Action::Restore:
        return tr("Restored %1");
    case Action::Undo:
        return tr("Undid a change to %1");
    case Action::Import:
        return tr("Imported %1");
    case Action::Adopt:
        return tr("Adopted %1");
    case Action::Purge:
        return tr("Purged %1");
    case Action::Merge:
        return tr("Merged %1");
    case Action::Edit:
        break;
    }
    return tr("Edited %1");
}

} // namespace

QString ChangeSummary::text() const
{
    const QString verb = isRedo ? tr("Redid a change to %1") : verbFor(change.action);
    if (recordCount != 1)
        return verb.arg(tr("%1 records").arg(recordCount));
    QString subject = kindName(firstRecord.kind);
    if (firstRecord.kind == Kind::Entry || firstRecord.kind == Kind::Note)
        subject += u' ' + QString::number(firstRecord.number);
    if (!label.isEmpty())
        subject += u": "_s + label;
    return verb.arg(subject);
}

Result<ChangeId> History::latest() const
{
    return m_store.read([](Connection &sql) -> Result<ChangeId> { return changelog::latestChange(sql); });
}

Result<QList<ChangeSummary>> History::list(Slice slice, std::optional<ChangeId> before) const
{
    return m_store.read([&](Connection &sql) -> Result<QList<ChangeSummary>> {
        return summariesWhere(sql, m_caller, slice, "c.id < ?", before.value_or(std::numeric_limits<ChangeId>::max()));
    });
}

Result<QList<ChangeSummary>> History::listAutomatic(Slice slice) const
{
    return m_store.read([&](Connection &sql) -> Result<QList<ChangeSummary>> {
        return summariesWhere(sql, m_caller, slice, "c.role IN (?, ?)", Actor::Role::Agent, Actor::Role::Hook);
    });
}

Result<ChangeSummary> History::summary(ChangeId change) const
{
    return m_store.read([&](Connection &sql) -> Result<ChangeSummary> {
        const QList<ChangeSummary> found = summariesWhere(sql, m_caller, {.limit = 1}, "c.id = ?", change);
        if (found.isEmpty())
            return noSuchChange(change);
        return found.first();
    });
}

Result<Page<RecordChange>> History::details(ChangeId change, Slice slice) const
{
    return m_store.read([&](Connection &sql) -> Result<Page<RecordChange>> {
        Page<RecordChange> page{.total = visibleCount(sql, m_caller, change)};
        if (page.total == 0)
            return noSuchChange(change);
        for (const RecordId id : visibleRecords(sql, m_caller, change, slice)) {
            RecordChange &done = page.items.emplace_back(asSeenBy(sql, m_caller, recordChangeOf(sql, id, change)));
            done.label = fullLabel(sql, m_caller, done.record);
        }
        return page;
    });
}

Result<QList<RecordChange>> History::versions(RecordId record) const
{
    return m_store.read([&](Connection &sql) -> Result<QList<RecordChange>> {
        const auto current = records::byId(sql, record);
        if (!current || !m_caller.sees(*current))
            return Error{ErrorCode::NotFound, tr("That record no longer exists.")};
        const QList<Revision> history = changelog::revisions(sql, *current);
        const QString label = fullLabel(sql, m_caller, *current);
        QList<RecordChange> versions;
        for (qsizetype index = history.size() - 1; index >= 0; --index) {
            RecordChange version = recordChangeAt(*current, history, index);
            version.label = label;
            // Each machine that adopted the same journal logged the same first version.
            if (index == 0 || !history[index].isFirst() || version.before.content != version.after.content)
                versions.append(asSeenBy(sql, m_caller, version));
        }
        return versions;
    });
}

Result<QHash<RecordId, Actor>> History::creators(const QList<RecordId> &ids) const
{
    return m_store.read([&](Connection &sql) -> Result<QHash<RecordId, Actor>> {
        QHash<RecordId, Actor> actors;
        for (const RecordId id : ids) {
            Rows rows = sql.query("SELECT c.role, c.actor FROM records JOIN revisions r ON r.record = records.id "
                                  "JOIN changes c ON c.id = r.change WHERE records.id = ? AND records.hidden <= ? "
                                  "AND r.parents = x'' ORDER BY c.stamp LIMIT 1",
                                  id, m_caller.seesPrivate);
            if (rows.next())
                actors.insert(id, {Actor::Role(rows.integer(0)), rows.text(1)});
        }
        return actors;
    });
}

Result<qint64> History::automaticChangesAfter(ChangeId change) const
{
    return m_store.read([&](Connection &sql) -> Result<qint64> {
        return sql
            .value("SELECT count(*) FROM changes c WHERE id > ? AND role IN (?, ?) AND action != ? "
                   "AND EXISTS(SELECT 1 FROM revisions WHERE change = c.id)",
                   change, Actor::Role::Agent, Actor::Role::Hook, Action::NameProject)
            .value_or(0);
    });
}

Result<Changed> History::undo(ChangeId change)
{
    return m_store.write(m_caller, Action::Undo, [&](Transaction &tx) { return undoChange(tx, change); });
}

} // namespace daybook
