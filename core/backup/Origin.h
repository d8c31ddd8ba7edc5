#pragma once

#include "core/backup/Backups.h"

namespace daybook {

/// What the person should be told about how a store began, as its log and the backups beside it show.
struct Origin
{
    /// If the store was claude-journal-mcp's file, the backup of that as it was.
    std::optional<Backup> beforeAdoption;
    /// If the store took the place of one that went missing, the latest backup of that with any records, counted.
    std::optional<Backup> ofLostStore;
};

/// Opens only those backups that are older than the store's first change.
Result<Origin> originOf(Store &store);

/// Whether the file is claude-journal-mcp's, and will be adopted when it is first opened as a store.
bool awaitsAdoption(const QString &storePath);

} // namespace daybook
