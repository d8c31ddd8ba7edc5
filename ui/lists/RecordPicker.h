#pragma once

#include "ui/store/AsyncStore.h"

#include <QDialog>
#include <QPointer>

class QLineEdit;

namespace daybook {

class RowList;

/// Finds a record, or a command, by typing. Enter takes the selected one. It deletes itself when closed.
class RecordPicker final : public QDialog
{
    Q_OBJECT

public:
    struct Offer
    {
        QString prompt;
        std::optional<Kind> kind; ///< Kind::Entry for entries only.
        QList<RecordId> leftOut;
        QList<QPointer<QAction>> commands;
    };

    RecordPicker(AsyncStore &store, Offer offer, QWidget *parent);

    /// Asks which entry replaces these, and notes that, with Undo.
    static void askForSuccessor(AsyncStore &store, const QList<RecordId> &replaced, QWidget *parent);

signals:
    void picked(daybook::RecordId record);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void search();
    void take();

    AsyncStore &m_store;
    Offer m_offer;
    QLineEdit *m_field;
    RowList *m_list;
    LatestRequest m_request;
    bool m_isSearching = false;
    bool m_takesWhenFound = false;
};

} // namespace daybook
