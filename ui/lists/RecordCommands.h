#pragma once

#include "ui/store/AsyncStore.h"

class QAction;

namespace daybook {

/// Pinned, Private and Show History for the records that are selected in a list, with the journal's shortcuts.
class RecordCommands : public QObject
{
    Q_OBJECT

public:
    struct Selected
    {
        RecordId id = 0;
        bool isPinned = false;
        bool isPrivate = false;
        bool isConfirmed = false;
    };

    /// Adds the commands to `list`'s actions.
    RecordCommands(AsyncStore &store, QWidget *list);

    void setSelection(const QList<Selected> &selection);
    QAction *pinAction() const { return m_pin; }
    QAction *privateAction() const { return m_private; }

signals:
    void historyRequested(daybook::RecordId record);

private:
    void setFlag(bool Content::*flag, bool isOn, const QString &message);

    AsyncStore &m_store;
    QList<RecordId> m_ids;
    QAction *m_pin;
    QAction *m_private;
    QAction *m_confirm;
    QAction *m_history;
};

} // namespace daybook
