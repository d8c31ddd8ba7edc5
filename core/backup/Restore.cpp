#include "core/backup/Backups.h"
#include "core/platform/FileSystem.h"
#include "core/platform/Paths.h"
#include "core/records/ChangeLog.h"
#include "core/records/JournalTable.h"
#include "core/storage/Schema.h"
#include "core/storage/Snapshot.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace daybook {
namespace {

/// Writes a verified copy of a backup, if it is one that this Daybook can open.
Result<> copyBackup(const QString &backup, const QString &target)
{
    if (!QFileInfo(backup).isFile())
        return Error{ErrorCode::NotFound, tr("There is no file %1. `daybook restore` lists the backups.").arg(backup)};
    return guarded([&]() -> Result<> {
        Connection sql(backup, Connection::Mode::ReadOnly);
        const Result<schema::FileKind> kind = schema::identify(sql);
        RETURN_IF_FAILED(kind);
        if (*kind == schema::FileKind::Empty)
            return Error{ErrorCode::Invalid, tr("%1 is empty, so it is not a backup.").arg(backup)};
        return writeSnapshot(sql, target);
    });
}

/// A conversation may still hold ids from the replaced store. They must come to name nothing, not something else.
Result<> retireIds(const QString &replaced, const QString &restored)
{
    using Ids = std::pair<ChangeId, qint64>;
    const auto last = lookInto<Ids>(
        replaced, [](Connection &sql) { return Ids{changelog::latestChange(sql), journaltable::lastId(sql)}; });
    return !last ? Result<>() : guarded([&]() -> Result<> {
        Connection sql(restored);
        journaltable::reserveIds(sql, last->second);
        // A change without revisions is neither listed nor synced.
        if (sql.hasTable(u"changes"_s) && changelog::latestChange(sql) < last->first) {
            const ChangeId added =
                changelog::addChange(sql, {.uid = QUuid::createUuid(), .actor = {Actor::Role::Merge, {}}});
            sql.execute("UPDATE changes SET id = ? WHERE id = ?", last->first, added);
        }
        return {};
    });
}

/// Keeps the store as the backup `kept`, and returns that path, or another if the store is damaged.
Result<QString> setAside(const QString &store, QString kept)
{
    const Result<> copied = !QFileInfo::exists(store) ? Result<>() : guarded([&] {
        Connection sql(store);
        // With the WAL emptied, the file is whole by itself if the restore is cut off before it is replaced.
        sql.execute("PRAGMA wal_checkpoint(TRUNCATE)");
        return writeSnapshot(sql, kept);
    });
    if (!copied && copied.error().code != ErrorCode::Damaged)
        return copied.error();
    if (!copied) {
        // A damaged file is kept byte for byte, with its journal, for whoever can get more out of it.
        kept = kept.chopped(3) + DamagedSuffix.toString();
        for (const QString &suffix : {u""_s, u"-wal"_s, u"-journal"_s}) {
            if (QFileInfo::exists(store + suffix))
                RETURN_IF_FAILED(files::move(store + suffix, kept + suffix));
        }
    }
    for (const QString &suffix : {u"-wal"_s, u"-shm"_s, u"-journal"_s})
        QFile::remove(store + suffix);
    return kept;
}

} // namespace

Result<QString> Backups::restore(const QString &backup)
{
    const QString store = m_store.path();
    if (!files::identity(backup).isNull() && files::identity(backup) == files::identity(store))
        return Error{ErrorCode::Invalid, tr("%1 is the store itself. Choose a backup.").arg(backup)};
    RETURN_IF_FAILED(paths::makePrivateFolder(paths::backupFolder(store)));
    const QString incoming =
        paths::backupFolder(store) + u'/' + QUuid::createUuid().toString(QUuid::Id128) + u".partial"_s;
    const auto cleanUp = qScopeGuard([&incoming] { QFile::remove(incoming); });
    RETURN_IF_FAILED(copyBackup(backup, incoming));

    m_store.database().close();
    const Result<FileLock> lock = m_store.database().lock();
    RETURN_IF_FAILED(lock);
    const Result<QString> name = newBackupPath(store, u"before-restore"_s, m_store.clock().now());
    RETURN_IF_FAILED(name);
    const bool hadFile = QFileInfo::exists(store);
    const Result<QString> kept = setAside(store, *name);
    RETURN_IF_FAILED(kept);
    RETURN_IF_FAILED(retireIds(*kept, incoming));
    // Other processes see that the path names another file, and reopen it before they next read or write.
    RETURN_IF_FAILED(files::replace(incoming, store));
    return hadFile ? *kept : QString();
}

} // namespace daybook
