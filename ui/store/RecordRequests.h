#pragma once

#include "core/journal/Statistics.h"
#include "core/records/Records.h"
#include "ui/store/Request.h"

/// What several pages ask, whatever the kind of record.
namespace daybook::recordrequests {

ReadRequest<Record> get(RecordId id);
ReadRequest<Totals> totals();
ChangeRequest<Changed> remove(const QList<RecordId> &ids);

} // namespace daybook::recordrequests
