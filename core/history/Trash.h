#pragma once

#include "core/records/Records.h"

namespace daybook {

struct TrashedRecord
{
    Record record;
    Change removal;
    QString label; ///< The fullLabel() of `record`.
};

struct Purged : Changed
{
    QList<QUuid> uids; ///< For Backups::holding(). After a purge that may have been cut off, all that were ever purged.
};

/// Removed records, until they are restored or purged.
class Trash
{
public:
    Trash(Store &store, Caller caller) : m_store(store), m_caller(std::move(caller)) {}

    /// The last removed first.
    Result<Page<TrashedRecord>> list(Slice slice) const;
    /// A record in the trash by its lasting number.
    Result<Record> find(Kind kind, qint64 number) const;
    Result<QList<RecordId>> everything() const;

    /// A memory comes back with what was removed with it, and with any removed parents.
    Result<Changed> restore(const QList<RecordId> &ids);

    /// How many records purge() would erase, with the memories below these.
    Result<qint64> countPurge(const QList<RecordId> &ids) const;
    /// Removes the text for good from the tables, the history, the index and the file's free space, a memory with all
    /// below it. Only the person may purge. Backups keep what they hold. With no ids it finishes an earlier purge.
    Result<Purged> purge(const QList<RecordId> &ids, const Task &task = {});

private:
    Store &m_store;
    Caller m_caller;
};

} // namespace daybook
