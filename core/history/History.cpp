#include "core/history/History.h"

#include "core/history/Label.h"
#include "core/history/Undo.h"
#include "core/records/ChangeLog.h"
#include "core/records/ChangeQueries.h"
#include "core/records/RecordTable.h"
#include "core/records/Suggestion.h"

namespace daybook {
namespace {

/// What a record said while it was private stays private.
RecordChange asSeenBy(Connection &sql, const Caller &caller, RecordChange change)
{
    if (!caller.seesPrivate && isFromHiddenPast(sql, change))
        change.before.content = change.after.content = {};
    return change;
}

/// Newest first.
QList<ChangeSummary> summariesOf(Connection &sql, const Caller &caller, const changelog::ChangeFilter &filter,
                                 Slice slice)
{
    QList<ChangeSummary> summaries;
    for (const Change &change : changelog::listed(sql, caller, filter, slice)) {
        const Record first =
            records::byId(sql, changelog::recordsOf(sql, caller, change.id, {.limit = 1}).front()).value();
        summaries.append({change, changelog::countRecordsOf(sql, caller, change.id), first, isUndone(sql, change.uid),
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
    case Action::Other:
        return tr("Changed %1");
    case Action::Edit:
        break;
    }
    return tr("Edited %1");
}

} // namespace

QString ChangeSummary::text() const
{
    const QString verb = isRedo ? tr("Redid a change to %1") : verbFor(change.action);
    if (recordCount == 1 && firstRecord.kind == Kind::Other && firstRecord.otherKind == Suggestion::KindName
        && change.actor.isAutomatic() && change.undoes.isNull())
        return label.isEmpty() ? tr("Made a suggestion") : tr("Suggested: %1").arg(label);
    if (recordCount != 1)
        return verb.arg(tr("%1 records").arg(recordCount));
    QString subject = firstRecord.kind == Kind::Entry                  ? tr("entry %1").arg(firstRecord.number)
                      : firstRecord.kind == Kind::Note                 ? tr("note %1").arg(firstRecord.number)
                      : firstRecord.kind == Kind::Memory               ? tr("memory")
                      : firstRecord.kindName() == Suggestion::KindName ? tr("suggestion")
                                                                       : firstRecord.kindName();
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
        return summariesOf(sql, m_caller, {.last = before.value_or(std::numeric_limits<ChangeId>::max()) - 1}, slice);
    });
}

Result<QList<ChangeSummary>> History::listAutomatic(Slice slice) const
{
    return m_store.read([&](Connection &sql) -> Result<QList<ChangeSummary>> {
        return summariesOf(sql, m_caller, {.isAutomaticOnly = true}, slice);
    });
}

Result<ChangeSummary> History::summary(ChangeId change) const
{
    return m_store.read([&](Connection &sql) -> Result<ChangeSummary> {
        const QList<ChangeSummary> found = summariesOf(sql, m_caller, {.first = change, .last = change}, {.limit = 1});
        if (found.isEmpty())
            return noSuchChange(change);
        return found.first();
    });
}

Result<Page<RecordChange>> History::details(ChangeId change, Slice slice) const
{
    return m_store.read([&](Connection &sql) -> Result<Page<RecordChange>> {
        Page<RecordChange> page{.total = changelog::countRecordsOf(sql, m_caller, change)};
        if (page.total == 0)
            return noSuchChange(change);
        for (const RecordId id : changelog::recordsOf(sql, m_caller, change, slice)) {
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
            if (const auto actor = changelog::creatorOf(sql, m_caller, id))
                actors.insert(id, *actor);
        }
        return actors;
    });
}

Result<qint64> History::automaticChangesAfter(ChangeId change) const
{
    return m_store.read([&](Connection &sql) -> Result<qint64> {
        return changelog::countListed(sql, m_caller, {.first = change + 1, .isAutomaticOnly = true});
    });
}

Result<QList<ChangeSummary>> History::builtOn(ChangeId change) const
{
    return m_store.read([&](Connection &sql) -> Result<QList<ChangeSummary>> {
        QList<ChangeSummary> later;
        for (const ChangeId id : changesBuiltOn(sql, change))
            later += summariesOf(sql, m_caller, {.first = id, .last = id}, {.limit = 1});
        return later;
    });
}

Result<Changed> History::undo(ChangeId change)
{
    return m_store.write(m_caller, Action::Undo, [&](Transaction &tx) { return undoChange(tx, change); });
}

} // namespace daybook
