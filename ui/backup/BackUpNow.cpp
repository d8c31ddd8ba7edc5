#include "ui/backup/BackUpNow.h"

#include "core/backup/Backups.h"

#include <QFileInfo>

namespace daybook {

void backUpNow(AsyncStore &store, const QObject *context, const std::function<void()> &finished)
{
    const auto request = std::make_shared<LatestRequest>(); // It lives in the request itself, so nothing cancels it.
    store.announce(tr("Backing up…"), MessageType::Progress);
    store.runSlow(
        *request, &store, [](Store &opened) { return Backups(opened).make(u"manual"_s); },
        [&store, request, waiting = QPointer<const QObject>(context), finished](const Result<Backup> &backup) {
            if (backup)
                store.announce(tr("Backed up as %1").arg(QFileInfo(backup->path).fileName()), MessageType::Success);
            else
                emit store.failed(backup.error());
            if (waiting && finished)
                finished();
        });
}

} // namespace daybook
