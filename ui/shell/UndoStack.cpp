#include "ui/shell/UndoStack.h"

#include "core/history/History.h"

namespace daybook {

UndoStack::UndoStack(AsyncStore &store, QObject *parent) : QObject(parent), m_store(store)
{
    connect(&store, &AsyncStore::announced, this, [this](const QString &message, ChangeId change) {
        if (change != 0) {
            m_done.append({change, message});
            m_undone.clear();
        }
    });
}

void UndoStack::undo()
{
    if (m_done.isEmpty())
        m_store.announce(tr("Nothing to undo here. Activity can revert any earlier change."));
    else
        revertLast(m_done, m_undone, &UndoStack::undone);
}

void UndoStack::redo()
{
    if (!m_undone.isEmpty())
        revertLast(m_undone, m_done, &UndoStack::redone);
}

void UndoStack::revertLast(QList<Step> &from, QList<Step> &to, void (UndoStack::*signal)(const QString &))
{
    const Step step = from.takeLast();
    m_store.write(
        this, [step](Store &store) { return History(store, Caller::window()).undo(step.change); },
        [this, step, &from, &to, signal](const Result<Changed> &reverted) {
            if (!reverted) {
                if (reverted.error().code == ErrorCode::Busy)
                    from.append(step);
                return m_store.report(reverted.error());
            }
            to.append({reverted->change, step.message});
            emit(this->*signal)(step.message);
        });
}

} // namespace daybook
