#include "core/platform/FileSystem.h"

#include <QFileInfo>

#include <algorithm>
#include <array>

namespace daybook::files {

bool writeAll(QIODevice &file, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

Error refusalToWrite(const QString &path)
{
    const QString cause = lastFailure();
    return {ErrorCode::Unavailable,
            tr("%1 cannot be written: %2. Check that its folder is not read-only or full.").arg(path, cause)};
}

Result<> replace(const QString &from, const QString &to)
{
    RETURN_IF_FAILED(renameOnto(from, to));
    return flushToDisk(QFileInfo(to).absolutePath());
}

Result<> move(const QString &from, const QString &to)
{
    if (QFile file(from); !file.rename(to))
        return Error{ErrorCode::Unavailable, tr("%1 cannot be written: %2.").arg(to, file.errorString())};
    return flushToDisk(QFileInfo(to).absolutePath());
}

bool isNetworkType(const QByteArray &fileSystemType)
{
    static constexpr auto Types = std::to_array<std::string_view>(
        {"9p",    "afpfs",   "afs",       "ceph",       "ceph-fuse", "cifs",     "coda",   "curlftpfs",
         "davfs", "gcsfuse", "glusterfs", "gvfsd-fuse", "juicefs",   "kio-fuse", "lustre", "nfs",
         "nfs4",  "rclone",  "s3fs",      "smb3",       "smbfs",     "smbnetfs", "sshfs",  "webdav"});
    const QByteArray name = fileSystemType.startsWith("fuse.") ? fileSystemType.mid(5) : fileSystemType;
    return std::ranges::find(Types, name.toStdString()) != Types.end();
}

} // namespace daybook::files
