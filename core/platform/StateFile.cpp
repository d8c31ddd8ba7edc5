#include "core/platform/StateFile.h"

#include "core/platform/FileSystem.h"
#include "core/platform/Paths.h"
#include "core/platform/System.h"

#include <QFileInfo>
#include <QTemporaryFile>
#include <QThread>

namespace daybook {

Result<> writeStateFile(const QString &path, const QByteArray &bytes)
{
    RETURN_IF_FAILED(paths::makePrivateFolder(QFileInfo(path).path()));
    QString written;
    { // Windows does not rename a file that is open, and this one is until it is destroyed.
        QTemporaryFile draft(path + u".XXXXXX"_s);
        if (!draft.open() || !files::writeAll(draft, bytes) || !draft.flush())
            return Error{ErrorCode::Unavailable, tr("%1 cannot be written: %2").arg(path, draft.errorString())};
        draft.setAutoRemove(false);
        written = draft.fileName();
    }
    Result<> renamed = files::renameOnto(written, path);
    if (!renamed)
        QFile::remove(written);
    return renamed;
}

QByteArray readStateFile(const QString &path)
{
    QFile file(path);
    // Windows refuses for the instant in which another process replaces it.
    for (int attemptsLeft = ThisSystem == System::Windows ? 5 : 1; !file.open(QIODevice::ReadOnly);
         QThread::msleep(2)) {
        if (--attemptsLeft == 0 || !QFileInfo(path).isFile())
            return {};
    }
    return file.readAll();
}

} // namespace daybook
