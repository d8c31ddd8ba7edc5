#pragma once

#include "core/records/Records.h"
#include "ui/activity/Feed.h"
#include "ui/store/Request.h"

/// What the Activity page asks of the store.
namespace daybook::activityrequests {

ReadRequest<Feed::Listing> listing(const Feed &feed, qint64 limit);
ReadRequest<Feed::Item> item(const Feed &feed, qint64 key);
WriteRequest<Changed> revert(ChangeId change);
WriteRequest<Written> restoreVersion(RecordId id, const Patch &patch);
WriteRequest<Changed> settle(qint64 conflict, Conflicts::Choice choice);

} // namespace daybook::activityrequests
