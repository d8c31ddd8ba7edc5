#include "core/backup/Backups.h"

#include "core/base/Paths.h"
#include "core/records/ChangeLog.h"
#include "core/records/Identity.h"
#include "core/records/JournalTable.h"
#include "core/storage/FileSystem.h"
#include "core/storage/Schema.h"
#include "core/storage/Snapshot.h"

#include <QDir>
#include <QScopeGuard>

namespace daybook {
namespace {

constexpr QStringView DailyReason = u"daily";
constexpr qsizetype KeptOfEachReason = 7;
constexpr qsizetype KeptMonths = 6;
/// No backup takes this long, so an older partial file is what a killed process left.
constexpr int PartialLifeSeconds = 3'600;

/// Keeps the newest few for each reason, and the last daily one of each of the latest months. What the person asked
/// for, and what a migration or a restore replaced, only the person removes.
void rotate(const QList<Backup> &newestFirst)
{
    QHash<QString, qsizetype> seen;
    QSet<QString> months;
    for (const Backup &backup : newestFirst) {
        const bool isDaily = backup.reason == DailyReason;
        const QString month = QFileInfo(backup.path).fileName().left(6);
        const bool endsMonth = isDaily && months.size() < KeptMonths && !months.contains(month);
        if (endsMonth)
            months.insert(month);
        if (++seen[backup.reason] > KeptOfEachReason && !endsMonth && (isDaily || backup.reason == u"before-merge"))
            QFile::remove(backup.path);
    }
}

void removeAbandoned(const QString &folder)
{
    for (const QFileInfo &file : QDir(folder).entryInfoList({u"*.partial*"_s}, QDir::Files)) {
        if (file.lastModified().secsTo(QDateTime::currentDateTimeUtc()) > PartialLifeSeconds)
            QFile::remove(file.filePath());
    }
}

QUuid latestChangeUid(Connection &sql)
{
    return changelog::change(sql, changelog::latestChange(sql)).value_or(Change()).uid;
}

/// Runs `look` on a backup. One that cannot be read gives nothing.
template <typename T>
std::optional<T> lookInto(const Backup &backup, const std::function<T(Connection &)> &look)
{
    const Result<T> found = guarded([&]() -> Result<T> {
        Connection sql(backup.path, Connection::Mode::ReadOnly);
        return look(sql);
    });
    return found ? std::optional(*found) : std::nullopt;
}

bool holdsText(Connection &sql, const QSet<QUuid> &records)
{
    if (sql.hasTable(u"records"_s)) {
        return std::ranges::any_of(records, [&sql](const QUuid &uid) {
            return sql.value("SELECT 1 FROM records WHERE uid = ? AND state < ?", uid, State::Purged).has_value();
        });
    }
    // From before the adoption: its entries have the uids that they were then given.
    QHash<QUuid, qint64> twins;
    for (Rows rows =
             sql.query(std::string("SELECT ").append(journaltable::EntryColumns).append(" FROM journal_entries"));
         rows.next();) {
        const Content entry = journaltable::readEntry(rows, 0);
        if (records.contains(entryUid(entry, twins[entryUid(entry)]++)))
            return true;
    }
    return false;
}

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
        {replaced}, [](Connection &sql) { return Ids{changelog::latestChange(sql), journaltable::lastId(sql)}; });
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

Result<> moveFile(const QString &from, const QString &to)
{
    if (QFile file(from); !file.rename(to))
        return Error{ErrorCode::Unavailable, tr("%1 cannot be moved to %2: %3.").arg(from, to, file.errorString())};
    return {};
}

} // namespace

QList<Backup> Backups::list() const
{
    QList<Backup> backups;
    const QDir folder(paths::backupFolder(m_store.path()));
    for (const QFileInfo &file : folder.entryInfoList({u"*.db"_s}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QString name = file.completeBaseName();
        const QDateTime time =
            QDateTime::fromString(name.left(BackupTimeFormat.size()) + u'Z', BackupTimeFormat.toString() + u't');
        if (time.isValid())
            backups.append({file.filePath(), toInstant(time), name.mid(BackupTimeFormat.size() + 1), file.size()});
    }
    return backups;
}

Result<Backup> Backups::make(const QString &reason)
{
    const Instant now = m_store.clock().now();
    Backup made{.time = now, .reason = reason};
    removeAbandoned(paths::backupFolder(m_store.path()));
    RETURN_IF_FAILED(m_store.database().direct([&](Connection &sql) -> Result<> {
        const Result<QString> path = writeBackup(sql, reason, now);
        RETURN_IF_FAILED(path);
        made.path = *path;
        return {};
    }));
    made.bytes = QFileInfo(made.path).size();
    rotate(list());
    return made;
}

Result<std::optional<Backup>> Backups::makeIfDue()
{
    const auto isDue = [this]() -> Result<bool> {
        const QList<Backup> backups = list();
        if (!backups.isEmpty() && m_store.clock().local(backups.front().time).date() == m_store.clock().today())
            return false;
        const Result<QUuid> latest =
            m_store.read([](Connection &sql) -> Result<QUuid> { return latestChangeUid(sql); });
        RETURN_IF_FAILED(latest);
        return !latest->isNull() && (backups.isEmpty() || lookInto<QUuid>(backups.front(), latestChangeUid) != *latest);
    };
    Result<bool> due = isDue();
    std::optional<Result<FileLock>> turn;
    if (due && *due) // Several processes may find it due at once. One makes it.
        due = turn.emplace(FileLock::acquire(m_store.path() + u".backup-lock"_s, 0ms)) ? isDue() : false;
    RETURN_IF_FAILED(due);
    if (!*due)
        return std::optional<Backup>();
    const Result<Backup> made = make(DailyReason.toString());
    RETURN_IF_FAILED(made);
    return std::optional(*made);
}

QList<Backup> Backups::holding(const QList<QUuid> &records) const
{
    const QSet<QUuid> wanted(records.cbegin(), records.cend());
    QList<Backup> backups = list();
    backups.removeIf([&](const Backup &backup) {
        // One that cannot be read may hold anything.
        return !lookInto<bool>(backup, [&](Connection &sql) { return holdsText(sql, wanted); }).value_or(true);
    });
    return backups;
}

Result<QString> Backups::restore(const QString &backup)
{
    const QString store = m_store.path();
    if (files::identity(backup) != 0 && files::identity(backup) == files::identity(store))
        return Error{ErrorCode::Invalid, tr("%1 is the store itself. Choose a backup.").arg(backup)};
    RETURN_IF_FAILED(paths::makePrivateFolder(paths::backupFolder(store)));
    const QString incoming =
        paths::backupFolder(store) + u'/' + QUuid::createUuid().toString(QUuid::Id128) + u".partial"_s;
    const auto cleanUp = qScopeGuard([&incoming] { QFile::remove(incoming); });
    RETURN_IF_FAILED(copyBackup(backup, incoming));

    m_store.database().close();
    const Result<FileLock> lock = m_store.database().lock();
    RETURN_IF_FAILED(lock);
    const Result<QString> kept = newBackupPath(store, u"before-restore"_s, m_store.clock().now());
    RETURN_IF_FAILED(kept);
    const bool hadFile = QFileInfo::exists(store);
    RETURN_IF_FAILED(setAside(*kept));
    RETURN_IF_FAILED(retireIds(*kept, incoming));
    // Other processes see that the path names another file, and reopen it before they next read or write.
    RETURN_IF_FAILED(files::replace(incoming, store));
    return hadFile ? *kept : QString();
}

Result<> Backups::setAside(const QString &kept)
{
    const QString store = m_store.path();
    const Result<> copied = !QFileInfo::exists(store) ? Result<>() : guarded([&] {
        Connection sql(store);
        // With the WAL emptied, the file is whole by itself if the restore is cut off before it is replaced.
        sql.execute("PRAGMA wal_checkpoint(TRUNCATE)");
        return writeSnapshot(sql, kept);
    });
    if (!copied && copied.error().code != ErrorCode::Damaged)
        return copied;
    // A damaged file is kept byte for byte, with its journal, for whoever can get more out of it.
    for (const QString &suffix : {u""_s, u"-wal"_s, u"-journal"_s}) {
        if (!copied && QFileInfo::exists(store + suffix))
            RETURN_IF_FAILED(moveFile(store + suffix, kept + suffix));
    }
    for (const QString &suffix : {u"-wal"_s, u"-shm"_s, u"-journal"_s})
        QFile::remove(store + suffix);
    return {};
}

} // namespace daybook
