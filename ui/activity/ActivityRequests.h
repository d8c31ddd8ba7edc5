#pragma once

#include "core/records/Records.h"
#include "ui/activity/Feed.h"
#include "ui/store/Request.h"

/// What the Activity page asks of the store.
namespace daybook::activityrequests {

ReadRequest<Feed::Listing> listing(const Feed &feed, qint64 limit);
ReadRequest<Feed::Item> item(const Feed &feed, qint64 key);
LongRequest<Changed> revert(ChangeId change);
ChangeRequest<Written> restoreVersion(RecordId id, const Patch &patch);
ChangeRequest<Changed> settle(qint64 conflict, Conflicts::Choice choice);

} // namespace daybook::activityrequests
