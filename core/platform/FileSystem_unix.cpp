#include "core/platform/FileSystem.h"

#include <QFileInfo>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace daybook::files {
namespace {

Error systemRefusal(const QString &path)
{
    const QString cause = qt_error_string(errno);
    return {ErrorCode::Unavailable,
            tr("%1 cannot be written: %2. Check that its folder is not read-only or full.").arg(path, cause)};
}

} // namespace

Identity identity(const QString &path)
{
    struct stat status = {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return {};
    return {.device = status.st_dev, .inode = status.st_ino};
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
        return systemRefusal(path);
    // Some file systems have no modes, which is no reason to refuse the file.
    if (struct stat status = {}; ::stat(name.constData(), &status) == 0)
        ::chmod(name.constData(), status.st_mode & S_IRWXU);
    return {};
}

Result<> flushToDisk(const QString &path)
{
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return systemRefusal(path);
    const Result<> result = ::fsync(descriptor) == 0 || errno == EINVAL ? Result<>() : systemRefusal(path);
    ::close(descriptor);
    return result;
}

Result<> replace(const QString &from, const QString &to)
{
    if (::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0)
        return systemRefusal(to);
    return flushToDisk(QFileInfo(to).absolutePath());
}

} // namespace daybook::files
