#pragma once

#include "core/backup/Backups.h"
#include "core/records/Records.h"
#include "ui/store/Request.h"

/// What the Settings page asks of the store.
namespace daybook::settingsrequests {

/// Fails if `path` could not serve as a store. Gives whether there is a file.
ReadRequest<bool> checkStore(const QString &path);
ReadRequest<QList<Backup>> backups();
/// Those of repositories too, so that capture can be turned off before a project has any entry.
ReadRequest<QStringList> knownProjects();
ReadRequest<QList<Record>> repositories();
ChangeRequest<Changed> renameRepository(RecordId repository, const QString &name, bool withEarlierRecords);

} // namespace daybook::settingsrequests
