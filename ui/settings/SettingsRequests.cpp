#include "ui/settings/SettingsRequests.h"

#include "core/journal/Journal.h"
#include "core/journal/Statistics.h"
#include "core/projects/Projects.h"
#include "core/storage/StoreChoice.h"
#include "ui/widgets/Completion.h"

namespace daybook::settingsrequests {

ReadRequest<bool> checkStore(const QString &path)
{
    return [path](Store &) { return checkStoreChoice(path); };
}

ReadRequest<QList<Backup>> backups()
{
    return [](Store &store) { return Backups(store).list(); };
}

ReadRequest<QStringList> knownProjects()
{
    return [](Store &store) -> Result<QStringList> {
        const auto totals = Statistics(store, Caller::window()).totals();
        RETURN_IF_FAILED(totals);
        const auto named = Projects(store, Caller::window()).repositories();
        RETURN_IF_FAILED(named);
        QStringList names = namesOf(totals->projects);
        for (const Record &repository : *named)
            names.append(repository.title);
        names.removeDuplicates();
        names.sort(Qt::CaseInsensitive);
        return names;
    };
}

ReadRequest<QList<Record>> repositories()
{
    return [](Store &store) { return Projects(store, Caller::window()).repositories(); };
}

ChangeRequest<Changed> renameRepository(RecordId repository, const QString &name, bool withEarlierRecords)
{
    return [repository, name, withEarlierRecords](Store &store) -> Result<Changed> {
        const auto named = Records(store, Caller::window()).get(repository);
        RETURN_IF_FAILED(named);
        return withEarlierRecords ? Journal(store, Caller::window()).renameProject(named->title, name)
                                  : Projects(store, Caller::window()).rename(repository, name);
    };
}

} // namespace daybook::settingsrequests
