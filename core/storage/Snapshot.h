#pragma once

#include "core/storage/Connection.h"
#include "core/storage/Task.h"

namespace daybook {

/// How a backup's name starts, in UTC. A dash and the reason for it follow.
constexpr QStringView BackupTimeFormat = u"yyyyMMdd-HHmmss";

/// Ends the name of a damaged store that a restore has set aside among the backups, in place of `.db`.
constexpr QStringView DamagedSuffix = u".damaged";

/// Reads every page of the file.
Result<> checkIntegrity(Connection &sql);

/// Runs `look` on a database file that is not the store. One that cannot be read gives nothing.
template <typename T>
std::optional<T> lookInto(const QString &path, const std::function<T(Connection &)> &look)
{
    const Result<T> found = guarded([&]() -> Result<T> {
        Connection sql(path, Connection::Mode::ReadOnly);
        return look(sql);
    });
    return found ? std::optional(*found) : std::nullopt;
}

/// Writes a consistent copy of a database with mode 0600. `target` belongs in a PartialFolder, since a failure leaves
/// half of it. SQLite cannot be interrupted, so a stop counts only once the copy is written.
Result<> copyDatabase(const QString &source, const QString &target, const Task &task = {});
/// The same, verified and on the disk.
Result<> writeSnapshot(const QString &source, const QString &target, const Task &task = {});

/// A path in the store's backup folder, which it creates, whose time no other backup has.
Result<QString> newBackupPath(const QString &storePath, const QString &reason, Instant now);

/// Writes a snapshot to the store's backup folder and returns its path.
Result<QString> writeBackup(const QString &storePath, const QString &reason, Instant now, const Task &task = {});

} // namespace daybook
