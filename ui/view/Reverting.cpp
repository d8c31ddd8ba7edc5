#include "ui/view/Reverting.h"

#include "core/base/Text.h"
#include "core/history/JointUndo.h"
#include "ui/view/Undoing.h"
#include "ui/widgets/Messages.h"
#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

#include <QWidget>

namespace daybook {
namespace {

struct RevertPlan
{
    QList<ChangeSummary> later; ///< Newest first.
    ChangeId largest = 0;
};

ChangeRequest<RevertPlan> planToRevert(const QList<ChangeId> &changes)
{
    // In turn with the person's writes, so that an edit which is being saved counts.
    return [changes](Store &store) -> Result<RevertPlan> {
        const History history(store, Caller::window());
        QMap<ChangeId, ChangeSummary> later;
        std::pair<qint64, ChangeId> largest;
        for (const ChangeId change : changes) {
            const auto built = history.builtOn(change);
            RETURN_IF_FAILED(built);
            for (const ChangeSummary &summary : *built) {
                if (!changes.contains(summary.change.id))
                    later.insert(-summary.change.id, summary);
            }
            largest =
                std::max(largest, std::pair(history.summary(change).value_or(ChangeSummary()).recordCount, change));
        }
        return RevertPlan{later.values(), largest.second};
    };
}

QString changeCount(qint64 count)
{
    return wording::quantity(count, tr("%1 change"), tr("%1 changes"));
}

void revertNow(AsyncStore &async, const QList<ChangeId> &changes, ChangeId largest)
{
    const LongRequest<JointlyUndone> request = [changes](Store &store, const Task &) {
        return undoTogether(store, Caller::window(), changes);
    };
    runUndo(async, &async, largest, request, [&async](const Result<JointlyUndone> &undone) {
        if (!undone)
            return async.report(undone.error());
        if (undone->revertedChanges == 0)
            return async.report({ErrorCode::Conflict, undone->left.value(0).reason});
        QString message = tr("Reverted %1").arg(changeCount(undone->revertedChanges));
        if (!undone->left.isEmpty())
            message = tr("%1, and left %2").arg(message, changeCount(undone->left.size()));
        async.notifier().announce(message, undone->change);
    });
}

} // namespace

void revertChanges(AsyncStore &store, QWidget *parent, const QList<ChangeId> &changes)
{
    if (changes.isEmpty())
        return;
    store.run(parent, planToRevert(changes), [&store, parent, changes](const RevertPlan &plan) {
        if (plan.later.isEmpty())
            return revertNow(store, changes, plan.largest);
        constexpr qsizetype MostNamed = 8;
        QStringList lines;
        QList<ChangeId> all = changes;
        for (const ChangeSummary &summary : plan.later) {
            all.append(summary.change.id);
            if (lines.size() < MostNamed) {
                lines << u"•  "_s
                             + wording::dotted({oneLine(summary.change.actor.displayName(), 40),
                                                timelabels::dayAndTime(summary.change.time, store.clock()),
                                                oneLine(summary.text(), 80)});
            }
        }
        if (plan.later.size() > MostNamed)
            lines << tr("and %1 more").arg(plan.later.size() - MostNamed);
        messages::offer(parent, tr("Later changes build on this"),
                        lines.join(u'\n') + u"\n\n"_s
                            + tr("They can be reverted along with it. Undo brings all of them back."),
                        tr("Revert %1").arg(changeCount(all.size())),
                        [&store, all, largest = plan.largest] { revertNow(store, all, largest); });
    });
}

} // namespace daybook
