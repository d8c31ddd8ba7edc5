#pragma once

#include "ui/store/AsyncStore.h"

namespace daybook {

/// The changes that were announced in this window, to be undone from the last one back, and done again.
class UndoStack : public QObject
{
    Q_OBJECT

public:
    UndoStack(AsyncStore &store, QObject *parent);

    void undo();
    void redo();

signals:
    void undone(const QString &message);
    void redone(const QString &message);

private:
    struct Step
    {
        ChangeId change = 0;
        QString message;
    };

    void revertLast(QList<Step> &from, QList<Step> &to, void (UndoStack::*signal)(const QString &));

    AsyncStore &m_store;
    QList<Step> m_done;
    QList<Step> m_undone;
};

} // namespace daybook
