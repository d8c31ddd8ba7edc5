#include "ui/shell/UndoStack.h"

#include "ui/view/Undoing.h"

namespace daybook {

UndoStack::UndoStack(AsyncStore &store, QObject *parent) : QObject(parent), m_store(store)
{
    connect(&store.notifier(), &Notifier::remembered, this, [this](const QString &description, ChangeId change) {
        m_done.append({change, description});
        m_undone.clear();
        nameNext();
    });
    connect(&store, &AsyncStore::reopened, this, [this] {
        // A restored backup lacks the later changes.
        m_done.clear();
        m_undone.clear();
    });
    connect(&store, &AsyncStore::changed, this, &UndoStack::nameNext);
}

void UndoStack::undo()
{
    ask(Direction::Back);
}

void UndoStack::redo()
{
    ask(Direction::Forward);
}

void UndoStack::ask(Direction direction)
{
    m_asked.append(direction);
    if (m_asked.size() == 1)
        takeNext();
}

void UndoStack::takeNext()
{
    m_store.afterWrites(this, [this] {
        const bool goesBack = m_asked.first() == Direction::Back;
        if (goesBack && !m_done.isEmpty())
            return revertLast(m_done, m_undone, &UndoStack::undone);
        if (!goesBack && !m_undone.isEmpty())
            return revertLast(m_undone, m_done, &UndoStack::redone);
        if (goesBack)
            m_store.notifier().announce(tr("Nothing to undo here. Activity can revert any earlier change."));
        finishStep();
    });
}

void UndoStack::finishStep()
{
    m_asked.removeFirst();
    if (!m_asked.isEmpty())
        takeNext();
}

void UndoStack::revertLast(QList<Step> &from, QList<Step> &to, void (UndoStack::*signal)(const QString &))
{
    const Step step = from.takeLast();
    runUndo(m_store, this, step.change, shellrequests::revert(step),
            [this, step, &from, &to, signal](const Result<shellrequests::Reverted> &reverted) {
                if (reverted) {
                    to.append({reverted->change, step.description});
                    emit(this->*signal)(reverted->name);
                } else {
                    if (reverted.error().code == ErrorCode::Busy)
                        from.append(step);
                    m_store.report(reverted.error());
                }
                nameNext();
                finishStep();
            });
}

void UndoStack::nameNext()
{
    m_store.run(m_naming, this,
                shellrequests::names(m_done.value(m_done.size() - 1), m_undone.value(m_undone.size() - 1)),
                [this](const std::pair<QString, QString> &names) { emit nextNamed(names.first, names.second); });
}

} // namespace daybook
