#include "ui/activity/ActivityRequests.h"

namespace daybook::activityrequests {

ReadRequest<Feed::Listing> listing(const Feed &feed, qint64 limit)
{
    return [feed, limit](Store &store) { return feed.list(store, limit); };
}

ReadRequest<Feed::Item> item(const Feed &feed, qint64 key)
{
    return [feed, key](Store &store) { return feed.item(store, key); };
}

LongRequest<Changed> revert(ChangeId change)
{
    return [change](Store &store, const Task &) { return History(store, Caller::window()).undo(change); };
}

ChangeRequest<Written> restoreVersion(RecordId id, const Patch &patch)
{
    return [id, patch](Store &store) { return Records(store, Caller::window()).edit(id, patch); };
}

ChangeRequest<Changed> settle(qint64 conflict, Conflicts::Choice choice)
{
    return [conflict, choice](Store &store) { return Conflicts(store, Caller::window()).settle(conflict, choice); };
}

} // namespace daybook::activityrequests
