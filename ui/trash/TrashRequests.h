#pragma once

#include "core/backup/Backups.h"
#include "core/history/Trash.h"
#include "ui/detail/Detail.h"
#include "ui/lists/RowModel.h"
#include "ui/store/Request.h"

/// What the Trash page asks of the store.
namespace daybook::trashrequests {

ReadRequest<Page<Row>> listing(qint64 limit);
ReadRequest<Detail> detail(RecordId id);
ReadRequest<QList<RecordId>> everything();
ReadRequest<qint64> countPurge(const QList<RecordId> &ids);
SlowRequest<QList<Backup>> backupsHolding(const QList<QUuid> &uids);
ChangeRequest<Changed> restore(const QList<RecordId> &ids);
LongRequest<Purged> purge(const QList<RecordId> &ids);

} // namespace daybook::trashrequests
