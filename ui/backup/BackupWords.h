#pragma once

#include "core/backup/Backups.h"

/// Backups as the window words them.
namespace daybook::backupwords {

/// `Daily · 1.2 MB`.
QString kindAndSize(const Backup &backup);

/// Which files still have text that was purged, and what to do about it.
QString stillHolding(const QList<Backup> &backups, const Clock &clock);

} // namespace daybook::backupwords
