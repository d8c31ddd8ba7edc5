#include "ui/backup/BackUpNow.h"

#include "ui/backup/BackupRequests.h"

#include <QFileInfo>
#include <QPointer>

namespace daybook {

void backUpNow(AsyncStore &store, const QObject *context, const std::function<void()> &finished)
{
    store.runLong(store.beginTask(tr("Backing up…")), &store, backuprequests::make(),
                  [&store, waiting = QPointer<const QObject>(context), finished](const Result<Backup> &backup) {
                      if (backup)
                          store.notifier().announce(tr("Backed up as %1").arg(QFileInfo(backup->path).fileName()),
                                                    MessageType::Success);
                      else if (backup.error().code == ErrorCode::Cancelled)
                          store.notifier().announce(tr("Cancelled. No backup was made."));
                      else
                          store.notifier().showError(backup.error());
                      if (waiting && finished)
                          finished();
                  });
}

} // namespace daybook
