#include "core/platform/StateFile.h"

#include "core/platform/FileSystem.h"
#include "core/platform/Paths.h"

#include <QFileInfo>
#include <QTemporaryFile>

#include <filesystem>

namespace daybook {

Result<> writeStateFile(const QString &path, const QByteArray &bytes)
{
    RETURN_IF_FAILED(paths::makePrivateFolder(QFileInfo(path).path()));
    QTemporaryFile draft(path + u".XXXXXX"_s);
    const auto refusal = [&path](const QString &cause) {
        return Error{ErrorCode::Unavailable, tr("%1 cannot be written: %2").arg(path, cause)};
    };
    if (!draft.open() || !files::writeAll(draft, bytes) || !draft.flush())
        return refusal(draft.errorString());
    std::error_code failure;
    std::filesystem::rename(draft.filesystemFileName(), QFileInfo(path).filesystemFilePath(), failure);
    if (failure)
        return refusal(QString::fromStdString(failure.message()));
    draft.setAutoRemove(false);
    return {};
}

QByteArray readStateFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace daybook
