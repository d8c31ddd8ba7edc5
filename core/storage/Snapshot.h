#pragma once

#include "core/storage/Connection.h"

namespace daybook {

/// How a backup's name starts, in UTC. A dash and the reason for it follow.
constexpr QStringView BackupTimeFormat = u"yyyyMMdd-HHmmss";

/// Reads every page of the file.
Result<> checkIntegrity(Connection &sql);

/// Writes a consistent, verified copy of the database with mode 0600. It is built beside `target` and renamed into
/// place, and never replaces a file. No transaction may be open on `sql`.
Result<> writeSnapshot(Connection &sql, const QString &target);

/// A path in the store's backup folder, which it creates, whose time no other backup has.
Result<QString> newBackupPath(const QString &storePath, const QString &reason, Instant now);

/// Writes a snapshot to the store's backup folder and returns its path.
Result<QString> writeBackup(Connection &sql, const QString &reason, Instant now);

} // namespace daybook
