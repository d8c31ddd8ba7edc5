#include "core/backup/Origin.h"

#include "core/records/ChangeLog.h"
#include "core/records/ChangeQueries.h"
#include "core/storage/Schema.h"
#include "core/storage/Snapshot.h"

namespace daybook {
namespace {

/// Null for a file that has no log.
QUuid foundingUid(Connection &sql)
{
    return sql.hasTable(u"revisions"_s) ? changelog::uidOf(sql, changelog::foundingChange(sql).value_or(0)) : QUuid();
}

/// Whether the store has grown from the backup, or has merged it since.
bool continues(Connection &store, const Backup &backup)
{
    const QUuid first = lookInto<QUuid>(backup.path, foundingUid).value_or(QUuid());
    return first.isNull() ? changelog::hasAction(store, Action::Adopt) : changelog::idOf(store, first).has_value();
}

std::optional<Backup> latestOfLostStore(Connection &sql, const QList<Backup> &newestFirst)
{
    const std::optional<Change> first = changelog::change(sql, foundingUid(sql));
    for (Backup backup : newestFirst) {
        // With a restore the person has chosen among the backups until then.
        if (first && backup.reason == u"before-restore")
            break;
        if (first && backup.time > first->time)
            continue;
        backup.contents = countBackup(backup.path, Caller::window());
        if (backup.contents.value_or(Tally()).total() > 0)
            return continues(sql, backup) ? std::nullopt : std::optional(backup);
    }
    return {};
}

std::optional<Backup> backupBeforeAdoption(Connection &sql, QList<Backup> backups)
{
    // An adoption is a store's first change. One that came by sync has no backup here.
    const std::optional<Change> first = changelog::change(sql, ChangeId{1});
    if (!first || first->action != Action::Adopt)
        return {};
    backups.removeIf([](const Backup &backup) { return backup.reason != u"before-migration"; });
    // A backup is named for a later second if its own is taken.
    const auto nearest = std::ranges::min_element(
        backups, {}, [&first](const Backup &backup) { return std::chrono::abs(backup.time - first->time); });
    return nearest == backups.end() ? std::nullopt : std::optional(*nearest);
}

} // namespace

Result<Origin> originOf(Store &store)
{
    return store.read([&store](Connection &sql) -> Result<Origin> {
        const QList<Backup> backups = Backups(store).list();
        Origin origin{.beforeAdoption = backupBeforeAdoption(sql, backups)};
        if (!origin.beforeAdoption)
            origin.ofLostStore = latestOfLostStore(sql, backups);
        return origin;
    });
}

bool awaitsAdoption(const QString &storePath)
{
    const auto isTheirs = [](Connection &sql) { return schema::identify(sql) == schema::FileKind::ClaudeJournal; };
    return lookInto<bool>(storePath, isTheirs).value_or(false);
}

} // namespace daybook
