#include "ui/activity/ActivityRequests.h"

namespace daybook::activityrequests {

ReadRequest<Feed::Listing> listing(const Feed &feed, qint64 limit)
{
    return [feed, limit](Store &store, const std::stop_token &stop) { return feed.list(store, limit, stop); };
}

ReadRequest<Feed::Item> item(const Feed &feed, qint64 key)
{
    return [feed, key](Store &store) { return feed.item(store, key); };
}

ChangeRequest<Written> restoreVersion(RecordId id, const Patch &patch)
{
    return [id, patch](Store &store) { return Records(store, Caller::window()).edit(id, patch); };
}

} // namespace daybook::activityrequests
