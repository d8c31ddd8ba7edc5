#include "core/history/Undo.h"

#include "core/base/Text.h"
#include "core/records/ChangeLog.h"
#include "core/records/ChangeQueries.h"
#include "core/records/LongWork.h"
#include "core/records/RecordTable.h"
#include "core/records/Suggestion.h"
#include "core/records/TreeShape.h"

#include <set>

namespace daybook {
namespace {

/// The window shows no change's number.
Error undoRefusal(const Caller &caller, ChangeId change, const QString &reason)
{
    if (caller.actor.role == Actor::Role::Window)
        return {ErrorCode::Conflict, tr("That cannot be undone: %1").arg(reason)};
    return {ErrorCode::Conflict, u"Change %1 cannot be undone: %2"_s.arg(QString::number(change), reason)};
}

/// Whether the revision at `index`, which is not the first, stands and sets the record's state or one of `fields`.
bool standsOn(Connection &sql, const QList<Revision> &history, qsizetype index, Fields fields)
{
    const Revision &revision = history[index];
    const bool matters = revision.patch.fields.testAnyFlags(fields) || revision.state != history[index - 1].state;
    return matters && revision.change.undoes.isNull() && !isUndone(sql, revision.change.uid);
}

/// The last change that stands and set the record's state or one of `fields`.
ChangeId lastStandingChange(Connection &sql, const Record &record, Fields fields)
{
    const QList<Revision> history = changelog::revisions(sql, record);
    for (qsizetype index = history.size() - 1; index > 0; --index) {
        if (standsOn(sql, history, index, fields))
            return history[index].change.id;
    }
    return history.front().change.id;
}

Error laterChangeRefusal(Transaction &tx, ChangeId change, const Record &record, Fields fields)
{
    const QString label = oneLine(record.label(), 80);
    return undoRefusal(tx.caller(), change,
                       tx.caller().actor.role == Actor::Role::Window
                           ? tr("“%1” has been changed since. Revert the later change first, in Activity.").arg(label)
                           : u"change %1 has changed \"%2\" since, and would be lost. Undo that one first."_s.arg(
                                 QString::number(lastStandingChange(tx.sql(), record, fields)), label));
}

Result<> checkUndoable(Connection &sql, const Caller &caller, ChangeId id, const std::optional<Change> &change)
{
    if (!change || changelog::recordsOf(sql, caller, id, {.limit = 1}).isEmpty())
        return Error{ErrorCode::NotFound,
                     tr("Change %1 not found. The reply to each edit gives its change's id.").arg(id)};
    if (change->action == Action::Purge)
        return undoRefusal(caller, id, tr("a purge is for good."));
    if (change->action == Action::Adopt || change->action == Action::NameProject)
        return undoRefusal(caller, id, tr("it only recorded what was already there."));
    if (const auto work = longwork::pending(sql);
        work && work->stage == longwork::Stage::Staging && changelog::isInBatch(sql, id, work->batch))
        return busyWithLongWork();
    if (isUndone(sql, change->uid))
        return undoRefusal(caller, id, tr("it has been undone already."));
    return {};
}

/// What reverting makes of one record. Fields that the change did not touch keep their later values.
Result<Version> reverted(Transaction &tx, const RecordChange &done)
{
    const Record &record = done.record;
    const ChangeId change = done.change.id;
    const bool wasAdded = done.before.state == State::Absent;
    Fields touched = wasAdded ? ~Fields() : differingFields(done.before.content, done.after.content);

    if (!tx.caller().seesPrivate && (record.isHidden || isFromHiddenPast(tx.sql(), done)))
        return undoRefusal(tx.caller(), change,
                           tr("that is not available here. The person can revert it in the Daybook window."));
    if (record.state == State::Purged || record.state == State::Absent)
        return undoRefusal(tx.caller(), change, tr("one of its records is gone for good."));
    if (tx.caller().actor.isAutomatic() && !wasAdded && touched.testFlag(Field::Confirmed))
        return undoRefusal(tx.caller(), change, tr("only the person can change whether a record is confirmed."));
    if (mustSuggest(tx, record) && !record.isLive())
        return undoRefusal(tx.caller(), change,
                           tr("the person removed a confirmed record, and only they can restore it."));
    if (mustSuggest(tx, record))
        touched.setFlag(Field::Confirmed, false);
    const Fields changedSince = differingFields(record, done.after.content) & touched & ~Fields(Field::UpdatedAt);
    if (changedSince || record.isLive() != (done.after.state == State::Live))
        return laterChangeRefusal(tx, change, record, changedSince);

    if (wasAdded)
        return Version{record, State::Retracted};
    Patch opposite = Patch::between(done.after.content, done.before.content);
    opposite.fields.setFlag(Field::UpdatedAt, record.updatedAt == done.after.content.updatedAt);
    return Version{opposite.appliedTo(record), done.before.state};
}

void revert(Transaction &tx, const Record &record, const Version &version)
{
    // An entry that leaves the trash replaces anew all that it names.
    const bool returns = !record.isLive() && version.state == State::Live;
    writeSparingConfirmed(tx, returns ? QList<QUuid>() : record.replaces, version.content,
                          [&](Content content) { return tx.revise(record, std::move(content), version.state); });
}

/// What a merge did to a record: the difference that the arrival of its revisions made here.
RecordChange mergedInto(const Record &record, const QList<Revision> &history, const Change &merge, BatchId batch)
{
    QList<qint64> brought;
    for (const Revision &revision : history) {
        if (revision.batch == batch)
            brought.append(revision.id);
    }
    const auto versionUpTo = [&history](qint64 last) {
        QList<Revision> known = history;
        known.removeIf([last](const Revision &revision) { return revision.id > last; });
        return foldRevisions(known);
    };
    const auto [first, last] = std::ranges::minmax(brought);
    return {merge, record, versionUpTo(first - 1), versionUpTo(last)};
}

/// A merge also brings tombstones, the names of repositories, and revisions that change nothing.
bool isLeftByUndo(const RecordChange &done)
{
    const bool isSame = done.before.state == done.after.state && done.before.content == done.after.content;
    // A suggestion that has been settled since is no reason to refuse.
    const bool isSettled = done.record.kind == Kind::Other && done.before.state == State::Absent
                           && !done.record.isLive() && done.record.otherKind == Suggestion::KindName;
    return isSettled
           || (done.change.action == Action::Merge
               && (isSame || done.after.state >= State::Purged || done.record.kind == Kind::Project));
}

Result<> checkTreeAfterUndo(Transaction &tx, ChangeId change, const Record &memory)
{
    if (memory.isLive()) {
        const Result<> placed = tree::checkPlace(tx.sql(), tx.caller(), memory);
        return placed ? placed : undoRefusal(tx.caller(), change, placed.error().message);
    }
    const QList<Record> orphans = tree::children(tx.sql(), memory.uid);
    if (orphans.isEmpty())
        return {};
    return tx.caller().sees(orphans.first()) ? laterChangeRefusal(tx, change, orphans.first(), Field::Parent)
                                             : undoRefusal(tx.caller(), change, tr("that is not available here."));
}

} // namespace

bool isFromHiddenPast(Connection &sql, const RecordChange &done)
{
    // The flags matter for a history that arrived whole from another device.
    return done.before.content.isPrivate || done.after.content.isPrivate
           || changelog::wasRevealedSince(sql, done.record.id, done.change.id);
}

bool isUndone(Connection &sql, const QUuid &change)
{
    // An undo can be undone in turn. Stamps only grow along that chain, so it ends.
    bool undone = false;
    for (QUuid last = change;; undone = !undone) {
        const std::optional<QUuid> undo = changelog::undoOf(sql, last);
        if (!undo)
            return undone;
        last = *undo;
    }
}

bool isRedo(Connection &sql, const Change &change)
{
    int undos = 0;
    for (Change last = change; !last.undoes.isNull(); ++undos) {
        const auto undone = changelog::change(sql, last.undoes);
        last = undone && undone->stamp < last.stamp ? *undone : Change();
    }
    return undos > 0 && undos % 2 == 0;
}

RecordChange recordChangeAt(const Record &record, const QList<Revision> &history, qsizetype index)
{
    return {history[index].change, record, foldRevisions(history.first(index)),
            foldRevisions(history.first(index + 1))};
}

RecordChange recordChangeOf(Connection &sql, RecordId record, ChangeId change)
{
    const Record current = records::byId(sql, record).value();
    const QList<Revision> history = changelog::revisions(sql, current);
    if (const BatchId batch = changelog::mergedBatch(sql, change); batch != 0)
        return mergedInto(current, history, changelog::change(sql, change).value(), batch);
    const auto own = std::ranges::find(history, change, [](const Revision &revision) { return revision.change.id; });
    return recordChangeAt(current, history, own - history.begin());
}

QList<ChangeId> changesBuiltOn(Connection &sql, ChangeId change)
{
    constexpr qsizetype MostRecords = 1'000;
    std::set<ChangeId> found;
    for (QList<ChangeId> waiting{change}; !waiting.isEmpty();) {
        const ChangeId earlier = waiting.takeLast();
        for (const RecordId id : changelog::recordsOf(sql, earlier).mid(0, MostRecords)) {
            const QList<Revision> history = changelog::revisions(sql, records::byId(sql, id).value());
            const auto own = std::ranges::find(history, earlier, [](const Revision &each) { return each.change.id; });
            if (own == history.end())
                continue;
            const Fields fields = (own->isFirst() ? ~Fields() : own->patch.fields) & ~Fields(Field::UpdatedAt);
            for (qsizetype index = own - history.begin() + 1; index < history.size(); ++index) {
                if (standsOn(sql, history, index, fields) && found.insert(history[index].change.id).second)
                    waiting.append(history[index].change.id);
            }
        }
    }
    found.erase(change);
    return {found.rbegin(), found.rend()};
}

Result<Changed> undoChange(Transaction &tx, ChangeId change)
{
    Connection &sql = tx.sql();
    const auto undone = changelog::change(sql, change);
    RETURN_IF_FAILED(checkUndoable(sql, tx.caller(), change, undone));
    tx.setUndoes(undone->uid);

    const QList<RecordId> ids = changelog::recordsOf(sql, change);
    QList<RecordId> memories;
    QList<std::pair<Record, Suggestion>> suggested;
    Changed changed;
    for (const RecordId id : ids) {
        tx.pause();
        const RecordChange done = recordChangeOf(sql, id, change);
        if (isLeftByUndo(done))
            continue;
        const Result<Version> version = reverted(tx, done);
        RETURN_IF_FAILED(version);
        if (mustSuggest(tx, done.record)) {
            suggested.append({done.record, version->state == State::Live
                                               ? Suggestion::toEdit(done.record, version->content)
                                               : Suggestion{.type = Suggestion::Type::Remove}});
            continue;
        }
        revert(tx, done.record, *version);
        if (done.record.kind == Kind::Memory)
            memories.append(id);
        ++changed.count;
    }
    for (const RecordId id : std::as_const(memories)) {
        tx.pause();
        RETURN_IF_FAILED(checkTreeAfterUndo(tx, change, records::byId(sql, id).value()));
    }
    if (tx.change() == 0 && suggested.isEmpty())
        return undoRefusal(tx.caller(), change, tr("nothing of it is left to revert."));
    if (tx.change() == 0) // Suggestions alone undo nothing.
        tx.setUndoes({});
    for (const auto &[record, suggestion] : std::as_const(suggested))
        changed.suggestion = suggest(tx, record, suggestion);
    changed.confirmedLeft = suggested.size();
    changed.change = tx.change();
    return changed;
}

} // namespace daybook
