#include "core/platform/FileSystem.h"

#include <QFileInfo>
#include <QStorageInfo>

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

Result<> move(const QString &from, const QString &to)
{
    if (QFile file(from); !file.rename(to))
        return Error{ErrorCode::Unavailable, tr("%1 cannot be written: %2.").arg(to, file.errorString())};
    return flushToDisk(QFileInfo(to).absolutePath());
}

bool isNetworkType(const QByteArray &fileSystemType)
{
    static constexpr auto Types = std::to_array<std::string_view>(
        {"9p",      "afs",       "ceph",       "ceph-fuse", "cifs",     "coda",   "curlftpfs", "davfs",
         "gcsfuse", "glusterfs", "gvfsd-fuse", "juicefs",   "kio-fuse", "lustre", "nfs",       "nfs4",
         "rclone",  "s3fs",      "smb3",       "smbfs",     "smbnetfs", "sshfs"});
    const QByteArray name = fileSystemType.startsWith("fuse.") ? fileSystemType.mid(5) : fileSystemType;
    return std::ranges::find(Types, name.toStdString()) != Types.end();
}

bool isOnNetwork(const QString &folder)
{
    const QStorageInfo volume(folder);
    if (volume.fileSystemType() == "fuse") // Without a subtype, the program's name leads the device: `sshfs#host:`.
        return isNetworkType(volume.device().split('#').first());
    if (volume.fileSystemType() != "autofs")
        return isNetworkType(volume.fileSystemType());
    // Of two mounts at one place Qt gives the first, which here is the automounter and not what it has mounted.
    return std::ranges::any_of(QStorageInfo::mountedVolumes(), [&volume](const QStorageInfo &mounted) {
        return mounted.rootPath() == volume.rootPath() && isNetworkType(mounted.fileSystemType());
    });
}

} // namespace daybook::files
