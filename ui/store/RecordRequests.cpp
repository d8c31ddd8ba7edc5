#include "ui/store/RecordRequests.h"

namespace daybook::recordrequests {

ReadRequest<Record> get(RecordId id)
{
    return [id](Store &store) { return Records(store, Caller::window()).get(id); };
}

ReadRequest<Totals> totals()
{
    return [](Store &store) { return Statistics(store, Caller::window()).totals(); };
}

ChangeRequest<Changed> remove(const QList<RecordId> &ids)
{
    return [ids](Store &store) { return Records(store, Caller::window()).remove(ids); };
}

} // namespace daybook::recordrequests
