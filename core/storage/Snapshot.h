#pragma once

#include "core/storage/Connection.h"

namespace daybook {

/// Writes a consistent, verified copy of the database with mode 0600. It is built beside `target` and renamed into
/// place, and never replaces a file. No transaction may be open on `sql`.
Result<> writeSnapshot(Connection &sql, const QString &target);

/// Writes a snapshot named `YYYYMMDD-HHMMSS-reason.db` (in UTC) to the store's backup folder and returns its path.
Result<QString> writeBackup(Connection &sql, const QString &reason, Instant now);

} // namespace daybook
