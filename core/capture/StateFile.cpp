#include "core/capture/StateFile.h"

#include "core/platform/Paths.h"

#include <QFileInfo>
#include <QTemporaryFile>

#include <cstdio>

namespace daybook {

Result<> writeStateFile(const QString &path, const QByteArray &bytes)
{
    RETURN_IF_FAILED(paths::makePrivateFolder(QFileInfo(path).path()));
    QTemporaryFile draft(path + u".XXXXXX"_s);
    const bool isWritten = draft.open() && draft.write(bytes) == bytes.size() && draft.flush();
    if (!isWritten || std::rename(QFile::encodeName(draft.fileName()), QFile::encodeName(path)) != 0) {
        return Error{ErrorCode::Unavailable,
                     tr("%1 cannot be written: %2").arg(path, isWritten ? qt_error_string() : draft.errorString())};
    }
    draft.setAutoRemove(false);
    return {};
}

QByteArray readStateFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace daybook
