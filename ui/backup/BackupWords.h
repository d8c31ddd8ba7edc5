#pragma once

#include "core/backup/Backups.h"

/// Backups as the window words them.
namespace daybook::backupwords {

/// `Daily · 1.2 MB`.
QString kindAndSize(const Backup &backup);

/// `made today at 14:05`, `made on 22 Dec at 14:05`.
QString made(const Backup &backup, const Clock &clock);

QString lostStoreTitle();
/// What became of the records, given Origin::ofLostStore.
QString lostStore(const Backup &backup, const Clock &clock);

/// Which files still have text that was purged, and what to do about it.
QString stillHolding(const QList<Backup> &backups, const Clock &clock);

} // namespace daybook::backupwords
