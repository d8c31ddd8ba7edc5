#include "core/storage/Snapshot.h"

#include "core/platform/FileSystem.h"
#include "core/platform/Paths.h"
#include "core/storage/PartialFolder.h"

#include <QDir>

#include <future>

namespace daybook {

namespace {

constexpr int CopiedPercent = 60;

/// The one above the PartialFolder, which is gone by the time that anybody reads the message.
QString folderToBlame(const QString &target)
{
    return QFileInfo(QFileInfo(target).path()).path();
}

} // namespace

Result<> checkIntegrity(Connection &sql)
{
    const QString verdict = sql.value<QString>("PRAGMA quick_check(1)").value_or(QString());
    if (verdict == u"ok")
        return {};
    return Error{ErrorCode::Damaged, tr("%1 is damaged: %2").arg(sql.path(), verdict.simplified()), sql.path()};
}

Result<> copyDatabase(const QString &source, const QString &target, const Task &task)
{
    RETURN_IF_FAILED(task.unlessStopped());
    RETURN_IF_FAILED(files::createPrivate(target));
    auto copying = std::async(std::launch::async, [&] {
        return guarded([&]() -> Result<> {
            Connection sql(source, Connection::Mode::ReadOnly);
            try {
                sql.execute("VACUUM INTO ?", paths::forLibrary(target));
            } catch (const StorageFailure &failure) {
                // SQLite does not say which file it could not write, and it only reads the source.
                if (failure.error.code != ErrorCode::Unavailable)
                    throw;
                return Error{ErrorCode::Unavailable,
                             tr("There is no room for a copy of %1 in %2, or that disk is failing. Nothing was "
                                "changed; make room and try again.")
                                 .arg(source, folderToBlame(target))};
            }
            return {};
        });
    });
    const Task unstoppable{.onProgress = task.onProgress};
    ProgressMeter meter(unstoppable);
    do
        meter.reach(QFileInfo(target).size(), QFileInfo(source).size());
    while (copying.wait_for(50ms) != std::future_status::ready);
    RETURN_IF_FAILED(copying.get());
    return task.unlessStopped();
}

Result<> writeSnapshot(const QString &source, const QString &target, const Task &task)
{
    RETURN_IF_FAILED(copyDatabase(source, target, task.part(0, CopiedPercent)));
    RETURN_IF_FAILED(guarded([&] {
        Connection copy(target, Connection::Mode::ReadOnly);
        return checkIntegrity(copy);
    }));
    RETURN_IF_FAILED(files::flushToDisk(target));
    if (task.onProgress)
        task.onProgress(100);
    return task.unlessStopped();
}

Result<QString> newBackupPath(const QString &storePath, const QString &reason, Instant now)
{
    const QDir folder(paths::backupFolder(storePath));
    RETURN_IF_FAILED(paths::makePrivateFolder(folder.path()));
    for (qint64 second = std::chrono::floor<std::chrono::seconds>(now).time_since_epoch().count();; ++second) {
        const QString stamp = QDateTime::fromSecsSinceEpoch(second, QTimeZone::utc()).toString(BackupTimeFormat);
        if (folder.entryList({stamp + u"-*"_s}).isEmpty())
            return folder.filePath(stamp + u'-' + reason + u".db"_s);
    }
}

Result<QString> writeBackup(const QString &storePath, const QString &reason, Instant now, const Task &task)
{
    const auto folder = PartialFolder::make(storePath);
    RETURN_IF_FAILED(folder);
    const QString partial = (*folder)->filePath(u"backup.db"_s);
    RETURN_IF_FAILED(writeSnapshot(storePath, partial, task));
    Result<QString> path = newBackupPath(storePath, reason, now);
    RETURN_IF_FAILED(path);
    RETURN_IF_FAILED(files::move(partial, *path));
    return path;
}

} // namespace daybook
