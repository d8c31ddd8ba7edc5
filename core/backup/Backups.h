#pragma once

#include "core/records/Store.h"
#include "core/records/Tally.h"

namespace daybook {

struct Backup
{
    QString path;
    Instant time{};
    QString reason; ///< `daily`, `manual`, `before-migration`, `before-merge` or `before-restore`.
    qint64 bytes = 0;
    std::optional<Tally> contents; ///< Only where it is said to be counted, and the file can be read.
};

/// The live records that `caller` would see after restoring this file. Nothing if it cannot be read as a store.
std::optional<Tally> countBackup(const QString &path, const Caller &caller);

/// Verified copies of a store, in paths::backupFolder().
class Backups
{
public:
    explicit Backups(Store &store) : m_store(store) {}

    /// Newest first. Works when the store does not open.
    QList<Backup> list() const;
    /// The same, counted.
    QList<Backup> listCounted(const Caller &caller) const;
    /// Makes a backup now, and rotates old ones.
    Result<Backup> make(const QString &reason, const Task &task = {});
    /// Makes the daily backup, unless there is one of today or nothing has changed since the last.
    Result<std::optional<Backup>> makeIfDue();
    /// The backups that still hold text of any of these records, and the damaged stores that may.
    QList<Backup> holding(const QList<QUuid> &records) const;

    /// Replaces the store with a copy of `backup`, even if the store is damaged or open in other processes.
    /// Returns where the replaced file is kept, or empty text if there was none.
    Result<QString> restore(const QString &backup, const Task &task = {});

private:
    Store &m_store;
};

} // namespace daybook
