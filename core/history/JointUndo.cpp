#include "core/history/JointUndo.h"

#include "core/history/Undo.h"
#include "core/records/ChangeLog.h"
#include "core/records/ConversationLog.h"

namespace daybook {
namespace {

/// Newest first. Undoing and redoing its own changes only decides which of those stand.
QList<ChangeId> standingChangesOf(Connection &sql, const Caller &caller, const QString &conversation)
{
    QList<ChangeId> standing;
    for (const Change &change : changelog::ofConversation(sql, caller, conversation)) {
        bool undoesOwn = false;
        for (Change last = change; !last.undoes.isNull() && !undoesOwn;) {
            const auto undone = changelog::change(sql, last.undoes);
            last = undone && undone->stamp < last.stamp ? *undone : Change();
            undoesOwn = last.conversation == conversation;
        }
        if (!undoesOwn && !isUndone(sql, change.uid))
            standing.prepend(change.id);
    }
    return standing;
}

/// `choose` gives the changes, newest first, once the store is locked.
Result<JointlyUndone> undoChosen(Store &store, const Caller &caller,
                                 const std::function<QList<ChangeId>(Connection &)> &choose)
{
    QMap<ChangeId, QString> refusals;
    bool mustRestart = false;
    const auto revertAll = [&](Transaction &tx) -> Result<JointlyUndone> {
        QList<ChangeId> reverted;
        for (const ChangeId change : choose(tx.sql())) {
            if (refusals.contains(change))
                continue;
            const qint64 lastRevision = changelog::lastRevision(tx.sql());
            const Result<Changed> undone = undoChange(tx, change);
            if (undone) {
                reverted.append(change);
                continue;
            }
            if (undone.error().code != ErrorCode::Conflict)
                return undone.error();
            refusals.insert(change, undone.error().message);
            // It was refused halfway, and only a rollback of everything takes that half back.
            mustRestart = changelog::lastRevision(tx.sql()) != lastRevision;
            if (mustRestart)
                return undone.error();
        }
        for (const ChangeId change : std::as_const(reverted))
            changelog::noteJointUndo(tx.sql(), change, tx.change());
        JointlyUndone outcome{tx.change(), reverted.size()};
        for (auto each = refusals.cbegin(); each != refusals.cend(); ++each)
            outcome.left.append({each.key(), each.value()});
        return outcome;
    };
    for (;;) {
        Result<JointlyUndone> outcome = store.write(caller, Action::Undo, revertAll);
        if (!std::exchange(mustRestart, false))
            return outcome;
    }
}

} // namespace

Result<JointlyUndone> undoTogether(Store &store, const Caller &caller, QList<ChangeId> changes)
{
    std::ranges::sort(changes, std::greater());
    return undoChosen(store, caller, [&changes](Connection &) { return changes; });
}

Result<JointlyUndone> undoConversation(Store &store, const Caller &caller, const QString &conversation)
{
    return undoChosen(store, caller, [&](Connection &sql) { return standingChangesOf(sql, caller, conversation); });
}

} // namespace daybook
