#include "ui/backup/RestoreDialog.h"

#include "ui/backup/BackupRequests.h"
#include "ui/backup/BackupWords.h"
#include "ui/lists/RowList.h"
#include "ui/view/TaskProgress.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

#include <QFileDialog>
#include <QStackedWidget>

namespace daybook {

RestoreDialog::RestoreDialog(AsyncStore &store, QWidget *parent)
    : QDialog(parent),
      m_store(store),
      m_list(new RowList(tr("Backups"), "backupList")),
      m_pages(new QStackedWidget),
      m_problem(controls::problem("restoreProblem")),
      m_progress(new TaskProgress),
      m_other(controls::button(tr("Another file…"), "chooseBackup")),
      m_cancel(controls::button(tr("Cancel"), "cancelRestore")),
      m_restore(controls::button(tr("Restore"), "restoreBackup", controls::Emphasis::Primary))
{
    setWindowTitle(tr("Restore a backup"));
    resize(560, 500);
    m_progress->setAccessibleName(tr("Restoring"));
    m_cancel->setDefault(true);
    m_pages->addWidget(m_list);
    m_pages->addWidget(new EmptyState(Icon::Backup, tr("No backups yet"),
                                      tr("Daybook makes one on each day that the store changes.")));

    QFrame *card = controls::card();
    QVBoxLayout *inside = controls::column(card);
    inside->setContentsMargins(1, space::S, 1, space::S);
    inside->addWidget(m_pages);
    QHBoxLayout *buttons = controls::row();
    buttons->addWidget(m_other);
    buttons->addStretch();
    buttons->addWidget(m_cancel);
    buttons->addWidget(m_restore);
    QVBoxLayout *layout = controls::column(this, space::XL, space::M);
    layout->addWidget(controls::label(windowTitle(), theme::Text::Title));
    layout->addWidget(controls::paragraph(tr("Everything goes back to how it was then. The present store is kept "
                                             "beside the backups, so you can return to it."),
                                          theme::Text::Secondary));
    layout->addWidget(card, 1);
    layout->addWidget(m_problem);
    layout->addWidget(m_progress);
    layout->addLayout(buttons);
    showState();

    connect(m_list, &RowList::picked, this, [this] { showState(); });
    connect(m_other, &QPushButton::clicked, this, &RestoreDialog::chooseFile);
    connect(m_cancel, &QPushButton::clicked, this, &RestoreDialog::reject);
    connect(m_restore, &QPushButton::clicked, this, &RestoreDialog::restoreSelected);
    store.run(this, backuprequests::listCounted(), [this](const QList<Backup> &backups) {
        m_backups += backups;
        showBackups();
    });
}

void RestoreDialog::offerFile(const QString &path)
{
    const QFileInfo file(path);
    m_backups.prepend({path, toInstant(file.lastModified()), file.fileName(), file.size()});
    showBackups();
    m_list->select(1);
    m_store.run(this, backuprequests::count(path), [this, path](const Result<std::optional<Tally>> &contents) {
        std::ranges::find(m_backups, path, &Backup::path)->contents = *contents;
        showBackups();
    });
}

void RestoreDialog::reject()
{
    if (!m_task)
        return QDialog::reject();
    m_task->stop.request_stop();
    showState();
}

void RestoreDialog::showBackups()
{
    QList<Row> rows;
    qint64 suggested = 0;
    for (const Backup &backup : std::as_const(m_backups)) {
        if (backup.path == m_suggested)
            suggested = rows.size() + 1;
        rows.append({.key = rows.size() + 1,
                     .icon = Icon::Backup,
                     .title = timelabels::dayAndTime(backup.time, m_store.clock()),
                     .detail = wording::dotted({backup.contents ? backup.contents->text() : tr("Contents unknown"),
                                                backupwords::kindAndSize(backup)})});
    }
    m_list->setRows(rows);
    m_list->ensureSelection(suggested);
    m_pages->setCurrentIndex(rows.isEmpty() ? 1 : 0);
}

void RestoreDialog::chooseFile()
{
    auto *dialog = new QFileDialog(this, tr("Choose a backup"), {}, tr("Daybook stores (*.db);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &RestoreDialog::offerFile);
    dialog->open();
}

void RestoreDialog::restoreSelected()
{
    const Backup backup = m_backups.value(m_list->selectedKey() - 1);
    m_task = std::make_shared<RunningTask>();
    m_progress->follow(m_task);
    showState();
    m_store.runLong(m_task, this, backuprequests::restore(backup.path), [this, backup](const Result<QString> &kept) {
        m_task.reset();
        showState();
        if (!kept) {
            m_problem->setText(kept.error().code == ErrorCode::Cancelled
                                   ? tr("Cancelled. Nothing was restored.")
                                   : tr("Nothing was restored. %1").arg(kept.error().message));
            return m_problem->show();
        }
        m_store.notifier().announce(tr("Restored the backup %1").arg(backupwords::made(backup, m_store.clock())),
                                    MessageType::Success);
        accept();
    });
}

void RestoreDialog::showState()
{
    const bool isBusy = m_task != nullptr;
    m_problem->hide();
    m_progress->setVisible(isBusy);
    m_other->setEnabled(!isBusy);
    m_cancel->setEnabled(!isBusy || !m_task->stop.stop_requested());
    m_restore->setEnabled(!isBusy && m_list->selectedKey() != 0);
}

} // namespace daybook
