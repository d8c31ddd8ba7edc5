#include "core/platform/StateFile.h"

#include "core/platform/FileSystem.h"
#include "core/platform/Paths.h"

#include <QFileInfo>
#include <QTemporaryFile>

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
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace daybook
