#include "core/doctor/StoreChecks.h"

#include "core/backup/Backups.h"
#include "core/backup/Origin.h"
#include "core/base/Text.h"
#include "core/journal/Statistics.h"
#include "core/platform/CloudFolders.h"
#include "core/platform/FileSystem.h"
#include "core/platform/Paths.h"
#include "core/platform/Variables.h"
#include "core/records/ChangeQueries.h"
#include "core/search/IndexListener.h"
#include "core/storage/Snapshot.h"
#include "core/sync/Status.h"
#include "core/time/TimeText.h"

#include <QFileInfo>

namespace daybook {
namespace {

using enum Finding::Level;

constexpr auto OutsideWritesShownFor = 14 * 24h;
constexpr auto LongestOffline = 3 * 24h;
constexpr auto LongestWithoutBackup = 3 * 24h;

QString restoreAdvice(const Backup &backup)
{
    return tr("Go back to the latest backup: daybook restore %1").arg(backup.path);
}

QString remedyForStore(Store &store, const Error &error)
{
    if (error.code == ErrorCode::TooNew)
        return tr("Update Daybook.");
    if (error.code == ErrorCode::Busy)
        return tr("Close the other program that is writing to it, and try again.");
    if (error.code != ErrorCode::Damaged)
        return tr("Check the permissions of the file and its folder, and the free space on the disk.");
    const QList<Backup> backups = Backups(store).list();
    return backups.isEmpty() ? tr("There is no backup. Keep the file, and choose another store with --db.")
                             : restoreAdvice(backups.first());
}

Finding checkAbsence(Store &store)
{
    const QList<Backup> backups = Backups(store).list();
    if (backups.isEmpty())
        return {Fine, tr("Store"), tr("%1 will be created on first use.").arg(store.path())};
    return {Warning, tr("Store"), tr("%1 is gone, but its backups are there.").arg(store.path()),
            restoreAdvice(backups.first())};
}

Result<Finding> checkFile(Store &store)
{
    RETURN_IF_FAILED(store.read([](Connection &sql) { return checkIntegrity(sql); }));
    const auto totals = Statistics(store, Caller::commandLine()).totals();
    RETURN_IF_FAILED(totals);
    return Finding{Fine, tr("Store"),
                   tr("%1 is sound: %2, %3, %4.")
                       .arg(store.path(), counted(totals->entries, tr("%1 entry"), tr("%1 entries")),
                            counted(totals->memories, tr("%1 memory"), tr("%1 memories")),
                            counted(totals->notes, tr("%1 note"), tr("%1 notes")))};
}

Finding checkIndex(Store &store)
{
    const auto isWhole = store.read([](Connection &sql) -> Result<bool> { return indexCoversRecords(sql); });
    if (isWhole.value_or(false))
        return {Fine, tr("Search index"), tr("It covers every record.")};
    return {Problem, tr("Search index"), isWhole ? tr("It does not match the records.") : isWhole.error().message,
            tr("Rebuild it: daybook doctor --repair")};
}

Result<Finding> checkOutsideWrites(Store &store)
{
    const Instant since = store.clock().now() - OutsideWritesShownFor;
    return store.read([&](Connection &sql) -> Result<Finding> {
        const std::optional<Instant> last = changelog::lastTimeOf(sql, Actor::Role::Outside, since);
        if (!last)
            return Finding{Fine, tr("Other writers"), tr("None in the last two weeks.")};
        return Finding{Warning, tr("Other writers"),
                       tr("Another program wrote to the store, last noticed at %1. Its changes were taken in.")
                           .arg(localTime(*last, store.clock())),
                       tr("If that is claude-journal-mcp, remove it from your clients: it ignores Daybook's lock, and "
                          "its export copies private records too.")};
    });
}

Result<Finding> checkBackups(Store &store)
{
    const Result<Origin> origin = originOf(store);
    RETURN_IF_FAILED(origin);
    if (origin->ofLostStore) {
        return Finding{Warning, tr("Backups"), tr("This store took the place of one that went missing."),
                       tr("To bring that one's records back: daybook import %1").arg(origin->ofLostStore->path)};
    }
    const QList<Backup> backups = Backups(store).list();
    const Instant latest = backups.isEmpty() ? Instant() : backups.first().time;
    const auto isBehind = store.read([&](Connection &sql) -> Result<bool> {
        return changelog::hasChangesIn(sql, {latest + 1min, store.clock().now() - LongestWithoutBackup});
    });
    RETURN_IF_FAILED(isBehind);
    const QString text = backups.isEmpty() ? tr("None yet.")
                                           : tr("%1, the latest from %2.")
                                                 .arg(counted(backups.size(), tr("%1 backup"), tr("%1 backups")),
                                                      localTime(latest, store.clock()));
    if (*isBehind)
        return Finding{Warning, tr("Backups"), text + tr(" Changes that are days old are in none."),
                       tr("Make one: daybook backup")};
    return Finding{Fine, tr("Backups"), text};
}

Result<Finding> checkSync(Store &store)
{
    const auto status = sync::status(store, Caller::commandLine());
    RETURN_IF_FAILED(status);
    const QString summary =
        status->summary(store.clock()) + (status->problem ? u' ' + oneLine(status->problem->message, 400) : QString());
    if (status->health() == sync::Status::Health::NeedsAttention)
        return Finding{Problem, tr("Sync"), summary, tr("When that is mended, run: daybook sync")};
    if (status->health() == sync::Status::Health::Offline
        && status->lastSuccess.value_or(Instant()) < store.clock().now() - LongestOffline)
        return Finding{Warning, tr("Sync"), summary, tr("Check that git can reach the remote, then run: daybook sync")};
    if (status->conflicts > 0)
        return Finding{Warning, tr("Sync"), summary,
                       tr("Choose in the window, under Review, or run: daybook conflicts")};
    return Finding{Fine, tr("Sync"), summary};
}

} // namespace

QList<Finding> checkStore(Store &store)
{
    QList<Finding> findings;
    const QFileInfo file(store.path());
    const QString folder = paths::existingFolderOf(store.path());
    if (!QFileInfo(folder).isDir() || !QFileInfo(folder).isWritable() || (file.exists() && !file.isWritable())) {
        findings.append({Problem, tr("Store"), tr("%1 cannot be written.").arg(store.path()),
                         tr("Check the permissions of the file and its folder, or choose another store with --db.")});
    } else if (!file.exists()) {
        findings.append(checkAbsence(store));
    }
    if (files::isOnNetwork(folder)) {
        findings.append({Warning, tr("File system"),
                         tr("The store is on a network file system, where writes are slow and locks may not hold."),
                         tr("Keep a store on each computer's own disk, and join them with: daybook sync")});
    }
    if (const QString service = files::cloudServiceOf(store.path()); !service.isEmpty()) {
        findings.append({Warning, tr("File system"),
                         tr("The store seems to be in a folder that %1 syncs. A copy that is made during a write is "
                            "damaged, and two computers overwrite each other.")
                             .arg(service),
                         tr("Keep a store on each computer's own disk, and join them with: daybook sync")});
    }
    if (const QString variable = paths::variableIn(store.path()); !variable.isEmpty()) {
        findings.append({Warning, tr("Store"), tr("Its path holds the variable %1 as it was typed.").arg(variable),
                         tr("Write the path out in JOURNAL_DB_PATH or --db, and move a store that is there.")});
    }
    if (!file.exists())
        return findings;

    const auto sound = checkFile(store);
    if (!sound)
        return findings << Finding{Problem, tr("Store"), sound.error().message, remedyForStore(store, sound.error())};
    findings << *sound << checkIndex(store);
    for (const auto &check : {checkOutsideWrites, checkBackups, checkSync}) {
        const Result<Finding> finding = check(store);
        findings.append(
            finding ? *finding
                    : Finding{Problem, tr("Store"), finding.error().message, remedyForStore(store, finding.error())});
    }
    return findings;
}

} // namespace daybook
