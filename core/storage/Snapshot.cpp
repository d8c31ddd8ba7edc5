#include "core/storage/Snapshot.h"

#include "core/platform/FileSystem.h"
#include "core/platform/Paths.h"

#include <QDir>
#include <QScopeGuard>

namespace daybook {

Result<> checkIntegrity(Connection &sql)
{
    const QString verdict = sql.value<QString>("PRAGMA quick_check(1)").value_or(QString());
    if (verdict == u"ok")
        return {};
    return Error{ErrorCode::Damaged, tr("%1 is damaged: %2").arg(sql.path(), verdict.simplified()), sql.path()};
}

Result<> writeSnapshot(Connection &sql, const QString &target)
{
    const QString partial = target + u'.' + QUuid::createUuid().toString(QUuid::Id128).left(8) + u".partial"_s;
    RETURN_IF_FAILED(files::createPrivate(partial));
    const auto cleanUp = qScopeGuard([&partial] { QFile::remove(partial); });
    RETURN_IF_FAILED(guarded([&] {
        sql.execute("VACUUM INTO ?", partial);
        Connection copy(partial, Connection::Mode::ReadOnly);
        return checkIntegrity(copy);
    }));
    RETURN_IF_FAILED(files::flushToDisk(partial));
    return files::move(partial, target);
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

Result<QString> writeBackup(Connection &sql, const QString &reason, Instant now)
{
    Result<QString> path = newBackupPath(sql.path(), reason, now);
    RETURN_IF_FAILED(path);
    RETURN_IF_FAILED(writeSnapshot(sql, *path));
    return path;
}

} // namespace daybook
