#pragma once

#include "core/backup/Backups.h"
#include "ui/store/AsyncStore.h"

#include <QDialog>

class QLabel;
class QStackedWidget;

namespace daybook {

class RowList;
class TaskProgress;

/// Lists the store's backups and puts one in its place. It never reads the store, so it works when that is damaged.
class RestoreDialog : public QDialog
{
    Q_OBJECT

public:
    explicit RestoreDialog(AsyncStore &store, QWidget *parent = nullptr);

    /// Adds a file from elsewhere to the top of the list, and selects it. Its count follows.
    void offerFile(const QString &path);
    /// Starts with this backup selected rather than the newest. Call it right after construction.
    void suggest(const QString &path) { m_suggested = path; }
    /// While a restore is under way this only asks it to stop, since only its result tells whether it was in time.
    void reject() override;

private:
    void showBackups();
    void chooseFile();
    void restoreSelected();
    void showState();

    AsyncStore &m_store;
    RowList *m_list;
    QStackedWidget *m_pages;
    QLabel *m_problem;
    TaskProgress *m_progress;
    QPushButton *m_other;
    QPushButton *m_cancel;
    QPushButton *m_restore;
    QList<Backup> m_backups; ///< A row's key is its place here, from 1.
    QString m_suggested;
    SharedTask m_task; ///< Null unless a restore is under way.
};

} // namespace daybook
