#include "core/storage/PartialFolder.h"

#include "core/platform/Paths.h"

#include <QDir>
#include <QUuid>

namespace daybook {
namespace {

using namespace std::chrono_literals;

Result<FileLock> lockPartialFolder(const QString &path)
{
    return FileLock::acquire(path + u"/lock"_s, 0ms);
}

} // namespace

Result<std::unique_ptr<PartialFolder>> PartialFolder::make(const QString &storePath)
{
    removeAbandoned(storePath);
    // Another process may take a folder for abandoned in the instant before it is locked.
    constexpr int Attempts = 3;
    for (int attempt = 1;; ++attempt) {
        const QString path =
            paths::backupFolder(storePath) + u'/' + QUuid::createUuid().toString(QUuid::Id128) + u".partial"_s;
        RETURN_IF_FAILED(paths::makePrivateFolder(path));
        Result<FileLock> lock = lockPartialFolder(path);
        if (lock && QFileInfo::exists(path + u"/lock"_s))
            return std::unique_ptr<PartialFolder>(new PartialFolder(path, std::move(*lock)));
        QDir(path).removeRecursively();
        if (!lock && attempt >= Attempts)
            return lock.error();
    }
}

PartialFolder::~PartialFolder()
{
    m_lock.reset();
    QDir(m_path).removeRecursively();
}

qsizetype PartialFolder::removeAbandoned(const QString &storePath)
{
    qsizetype inUse = 0;
    const QDir backups(paths::backupFolder(storePath));
    for (const QFileInfo &partial : backups.entryInfoList(QDir::Files | QDir::Dirs)) {
        if (!partial.fileName().contains(u".partial"))
            continue;
        if (!partial.isDir()) { // As Daybook 0.1.0 left them.
            QFile::remove(partial.filePath());
        } else if (const auto lock = lockPartialFolder(partial.filePath());
                   !lock && lock.error().code == ErrorCode::Busy) {
            ++inUse;
            continue;
        } else {
            QDir(partial.filePath()).removeRecursively();
        }
        backups.rmdir(partial.fileName()); // Windows may keep it for as long as its lock is open.
    }
    return inUse;
}

} // namespace daybook
