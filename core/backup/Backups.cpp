#include "core/backup/Backups.h"

#include "core/platform/Paths.h"
#include "core/records/ChangeLog.h"
#include "core/records/Counts.h"
#include "core/records/Identity.h"
#include "core/records/JournalTable.h"
#include "core/records/RecordTable.h"
#include "core/storage/Schema.h"
#include "core/storage/Snapshot.h"

#include <QDir>

namespace daybook {
namespace {

constexpr QStringView DailyReason = u"daily";
constexpr qsizetype KeptOfEachReason = 7;
constexpr qsizetype KeptMonths = 6;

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

QUuid latestChangeUid(Connection &sql)
{
    return changelog::uidOf(sql, changelog::latestChange(sql));
}

bool holdsText(Connection &sql, const QSet<QUuid> &uids)
{
    if (sql.hasTable(u"records"_s)) {
        return std::ranges::any_of(uids, [&sql](const QUuid &uid) { return records::hasText(sql, uid); });
    }
    // From before the adoption: its entries have the uids that they were then given.
    QHash<QUuid, qint64> twins;
    bool isHeld = false;
    journaltable::forEachEntry(sql, [&](qint64, const Content &entry) {
        isHeld = uids.contains(entryUid(entry, twins[entryUid(entry)]++));
        return !isHeld;
    });
    return isHeld;
}

QList<Backup> filesAmongBackups(const Store &store, const QStringList &endings)
{
    QList<Backup> backups;
    const QDir folder(paths::backupFolder(store.path()));
    for (const QFileInfo &file : folder.entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
        // Every server looks, and Qt's name filters would load half a megabyte of regular expression code into it.
        if (std::ranges::none_of(endings, [&file](const QString &ending) {
                return file.fileName().endsWith(ending, Qt::CaseInsensitive);
            }))
            continue;
        const QString name = file.completeBaseName();
        const QDateTime time =
            QDateTime::fromString(name.left(BackupTimeFormat.size()) + u'Z', BackupTimeFormat.toString() + u't');
        if (time.isValid())
            backups.append({file.filePath(), toInstant(time), name.mid(BackupTimeFormat.size() + 1), file.size()});
    }
    return backups;
}

} // namespace

std::optional<Tally> countBackup(const QString &path, const Caller &caller)
{
    const auto count = [&caller](Connection &sql) -> std::optional<Tally> {
        const Result<schema::FileKind> kind = schema::identify(sql);
        if (!kind || *kind == schema::FileKind::Empty)
            return {};
        if (*kind == schema::FileKind::ClaudeJournal)
            return Tally{.entries = journaltable::count(sql)};
        return Tally{counts::ofKind(sql, caller, Kind::Entry), counts::ofKind(sql, caller, Kind::Memory),
                     counts::ofKind(sql, caller, Kind::Note)};
    };
    return lookInto<std::optional<Tally>>(path, count).value_or(std::nullopt);
}

QList<Backup> Backups::list() const
{
    return filesAmongBackups(m_store, {u".db"_s});
}

QList<Backup> Backups::listCounted(const Caller &caller) const
{
    QList<Backup> backups = list();
    for (Backup &backup : backups)
        backup.contents = countBackup(backup.path, caller);
    return backups;
}

Result<Backup> Backups::make(const QString &reason, const Task &task)
{
    const Instant now = m_store.clock().now();
    RETURN_IF_FAILED(m_store.database().open());
    const Result<QString> path = writeBackup(m_store.path(), reason, now, task);
    RETURN_IF_FAILED(path);
    const Backup made{*path, now, reason, QFileInfo(*path).size()};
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
        return !latest->isNull()
               && (backups.isEmpty() || lookInto<QUuid>(backups.front().path, latestChangeUid) != *latest);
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
    QList<Backup> backups = filesAmongBackups(m_store, {u".db"_s, DamagedSuffix.toString()});
    backups.removeIf([&](const Backup &backup) {
        // One that cannot be read may hold anything.
        return !lookInto<bool>(backup.path, [&](Connection &sql) { return holdsText(sql, wanted); }).value_or(true);
    });
    return backups;
}

} // namespace daybook
