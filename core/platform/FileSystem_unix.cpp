#include "core/platform/FileSystem.h"

#include <QFile>
#include <QStorageInfo>

#include <algorithm>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace daybook::files {

QString lastFailure()
{
    return qt_error_string(errno);
}

Identity identity(const QString &path)
{
    struct stat status = {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return {};
    return {.device = quint64(status.st_dev), .inode = status.st_ino};
}

Result<> createPrivate(const QString &path)
{
    const QByteArray name = QFile::encodeName(path);
    const int descriptor = ::open(name.constData(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor >= 0) {
        ::close(descriptor);
        return {};
    }
    if (errno != EEXIST)
        return refusalToWrite(path);
    // Some file systems have no modes, which is no reason to refuse the file.
    if (struct stat status = {}; ::stat(name.constData(), &status) == 0)
        ::chmod(name.constData(), status.st_mode & S_IRWXU);
    return {};
}

bool createPrivateFolder(const QString &path)
{
    return ::mkdir(QFile::encodeName(path).constData(), S_IRWXU) == 0;
}

Result<> flushToDisk(const QString &path)
{
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return refusalToWrite(path);
    const Result<> result = ::fsync(descriptor) == 0 || errno == EINVAL ? Result<>() : refusalToWrite(path);
#ifdef F_FULLFSYNC
    ::fcntl(descriptor, F_FULLFSYNC); // On macOS, fsync() leaves it in the drive's cache.
#endif
    ::close(descriptor);
    return result;
}

Result<> renameOnto(const QString &from, const QString &to)
{
    if (::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0)
        return refusalToWrite(to);
    return {};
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
