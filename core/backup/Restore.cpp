#include "core/backup/Backups.h"
#include "core/platform/FileSystem.h"
#include "core/platform/System.h"
#include "core/records/ChangeLog.h"
#include "core/records/JournalTable.h"
#include "core/storage/PartialFolder.h"
#include "core/storage/Schema.h"
#include "core/storage/Snapshot.h"
#include "core/storage/StoreFile.h"

#include <QFileInfo>

namespace daybook {
namespace {

/// Writes a verified copy of a backup, if it is one that this Daybook can open.
Result<> copyBackup(const QString &backup, const QString &target, const Task &task)
{
    if (!QFileInfo(backup).isFile())
        return Error{ErrorCode::NotFound, tr("There is no file %1. `daybook restore` lists the backups.").arg(backup)};
    return guarded([&]() -> Result<> {
        Connection sql(backup, Connection::Mode::ReadOnly);
        const Result<schema::FileKind> kind = schema::identify(sql);
        RETURN_IF_FAILED(kind);
        if (*kind == schema::FileKind::Empty)
            return Error{ErrorCode::Invalid, tr("%1 is empty, so it is not a backup.").arg(backup)};
        return writeSnapshot(backup, target, task);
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
        if (sql.hasTable(u"changes"_s))
            changelog::reserveIds(sql, last->first);
        return {};
    });
}

/// A copy of the store that is about to be replaced. Most of the time goes into it, so it is made before the lock is
/// taken, and again under the lock only if somebody has written since.
class ReplacedStore
{
public:
    ReplacedStore(QString store, QString copy) : m_store(std::move(store)), m_copy(std::move(copy)) {}

    Result<> copy(const Task &task)
    {
        return unlessDamaged([&]() -> Result<> {
            m_version = m_watcher.emplace(m_store).value("PRAGMA data_version");
            return writeSnapshot(m_store, m_copy, task);
        });
    }

    /// Under the lock. Keeps the store as the backup `kept`, and returns that path, or another if the store is damaged.
    Result<QString> setAside(QString kept)
    {
        RETURN_IF_FAILED(unlessDamaged([this]() -> Result<> {
            if (!m_watcher || m_watcher->value("PRAGMA data_version") != m_version) {
                QFile::remove(m_copy);
                RETURN_IF_FAILED(copyDatabase(m_store, m_copy));
                RETURN_IF_FAILED(files::flushToDisk(m_copy));
            }
            // With the WAL emptied, the file is whole by itself if the restore is cut off before it is replaced.
            Connection(m_store).execute("PRAGMA wal_checkpoint(TRUNCATE)");
            return {};
        }));
        m_watcher.reset();
        if (!QFileInfo::exists(m_store)
            || (QFileInfo(m_store).size() == 0 && QFileInfo(m_store + u"-wal"_s).size() == 0)) {
            kept.clear();
        } else if (!m_isDamaged) {
            RETURN_IF_FAILED(files::move(m_copy, kept));
        } else {
            // A damaged file is kept byte for byte, with its journal, for whoever can get more out of it.
            kept = kept.chopped(3) + DamagedSuffix.toString();
            for (const QString &suffix : {u""_s, u"-wal"_s, u"-journal"_s}) {
                const QString file = m_store + suffix;
                if (!QFileInfo::exists(file))
                    continue;
                // Windows does not move a file that another process has open.
                if (Result<> moved = files::move(file, kept + suffix);
                    !moved && (ThisSystem != System::Windows || !QFile::copy(file, kept + suffix)))
                    return moved.error();
            }
        }
        return kept;
    }

private:
    Result<> unlessDamaged(const std::function<Result<>()> &work)
    {
        if (m_isDamaged || !QFileInfo::exists(m_store))
            return {};
        // SQLite would delete the WAL of an empty file.
        const Result<> done = QFileInfo(m_store).size() == 0 ? Error{ErrorCode::Damaged, {}} : guarded(work);
        m_isDamaged = !done && done.error().code == ErrorCode::Damaged;
        return m_isDamaged ? Result<>() : done;
    }

    QString m_store;
    QString m_copy;
    std::optional<Connection> m_watcher;
    std::optional<qint64> m_version;
    bool m_isDamaged = false;
};

} // namespace

Result<QString> Backups::restore(const QString &backup, const Task &task)
{
    const QString store = m_store.path();
    if (!files::identity(backup).isNull() && files::identity(backup) == files::identity(store))
        return Error{ErrorCode::Invalid, tr("%1 is the store itself. Choose a backup.").arg(backup)};
    const auto folder = PartialFolder::make(store);
    RETURN_IF_FAILED(folder);
    const QString incoming = (*folder)->filePath(u"restored.db"_s);
    RETURN_IF_FAILED(copyBackup(backup, incoming, task.part(0, 50)));

    Database &database = m_store.database();
    database.close();
    const Result<Database::Turn> turn = database.awaitTurn(task);
    RETURN_IF_FAILED(turn);
    ReplacedStore replaced(store, (*folder)->filePath(u"replaced.db"_s));
    RETURN_IF_FAILED(replaced.copy(task.part(50, 100)));

    const Result<FileLock> lock = database.lock();
    RETURN_IF_FAILED(lock);
    const Result<QString> name = newBackupPath(store, u"before-restore"_s, m_store.clock().now());
    RETURN_IF_FAILED(name);
    Result<QString> kept = replaced.setAside(*name);
    RETURN_IF_FAILED(kept);
    if (!kept->isEmpty())
        RETURN_IF_FAILED(retireIds(*kept, incoming));
    RETURN_IF_FAILED(storefile::replace(store, incoming));
    return kept;
}

} // namespace daybook
