#pragma once

#include "ui/shell/ShellRequests.h"
#include "ui/store/AsyncStore.h"

namespace daybook {

/// The changes that were made in this window, to be undone from the last one back, and done again. A step's name is
/// what it did, and the record if there is just one: `Edited an entry (“Rate limiting”)`.
class UndoStack : public QObject
{
    Q_OBJECT

public:
    UndoStack(AsyncStore &store, QObject *parent);

    /// Both wait for the writes that are under way, since one of those may be the last step.
    void undo();
    void redo();

signals:
    void undone(const QString &name);
    void redone(const QString &name);
    /// What undo() and redo() would take now. A name is empty if there is no such step.
    void nextNamed(const QString &toUndo, const QString &toRedo);

private:
    using Step = shellrequests::UndoStep;

    enum class Direction { Back, Forward };

    void ask(Direction direction);
    void takeNext();
    void finishStep();
    void revertLast(QList<Step> &from, QList<Step> &to, void (UndoStack::*signal)(const QString &));
    void nameNext();

    AsyncStore &m_store;
    QList<Step> m_done;
    QList<Step> m_undone;
    QList<Direction> m_asked; ///< The first is under way. A large step runs beside the writes, so the others wait here.
    LatestRequest m_naming;
};

} // namespace daybook
