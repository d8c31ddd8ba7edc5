#pragma once

#include "core/backup/Backups.h"
#include "ui/store/Request.h"

/// What backing up and restoring ask of the store.
namespace daybook::backuprequests {

LongRequest<Backup> make();
ReadRequest<QList<Backup>> listCounted();
ReadRequest<std::optional<Tally>> count(const QString &path);
/// Gives where the replaced file is kept.
LongRequest<QString> restore(const QString &path);

} // namespace daybook::backuprequests
