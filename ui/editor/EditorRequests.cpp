#include "ui/editor/EditorRequests.h"

#include "core/history/History.h"
#include "core/records/Lookup.h"

namespace daybook::editorrequests {

ReadRequest<VersionSummary> versions(RecordId id)
{
    return [id](Store &store) -> Result<VersionSummary> {
        const auto all = History(store, Caller::window()).versions(id);
        RETURN_IF_FAILED(all);
        if (all->isEmpty())
            return VersionSummary{};
        return VersionSummary{all->size(), all->last().change.actor, all->first().change.actor};
    };
}

ReadRequest<Totals> totals()
{
    return [](Store &store) { return Statistics(store, Caller::window()).totals(); };
}

ReadRequest<Record> record(const QUuid &uid)
{
    return [uid](Store &store) { return Lookup(store, Caller::window()).inAnyState(uid); };
}

ReadRequest<Record> recordOf(const Draft &draft)
{
    return [draft](Store &store) { return recordOfDraft(store, Caller::window(), draft); };
}

ChangeRequest<SavedDraft> save(const Draft &draft)
{
    return [draft](Store &store) { return saveDraft(store, Caller::window(), draft); };
}

} // namespace daybook::editorrequests
