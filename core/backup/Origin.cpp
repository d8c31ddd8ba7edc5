#include "core/backup/Origin.h"

#include "core/records/ChangeLog.h"
#include "core/storage/Schema.h"
#include "core/storage/Snapshot.h"

namespace daybook {
namespace {

/// The earliest change that still has a revision. Nothing for a file that has no log.
std::optional<Change> foundingChange(Connection &sql)
{
    const auto id =
        sql.hasTable(u"revisions"_s) ? sql.value("SELECT change FROM revisions ORDER BY change LIMIT 1") : std::nullopt;
    return id ? changelog::change(sql, *id) : std::nullopt;
}

/// Whether the store has grown from the backup, or has merged it since.
bool continues(Connection &store, const Backup &backup)
{
    const auto first = lookInto<std::optional<Change>>(backup.path, foundingChange).value_or(std::nullopt);
    return first ? changelog::change(store, first->uid).has_value()
                 : store.value("SELECT 1 FROM changes WHERE action = ?", Action::Adopt).has_value();
}

std::optional<Backup> latestOfLostStore(Connection &sql, const QList<Backup> &newestFirst)
{
    const std::optional<Change> first = foundingChange(sql);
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
