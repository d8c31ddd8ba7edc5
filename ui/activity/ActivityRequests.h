#pragma once

#include "core/records/Records.h"
#include "core/records/Rules.h"
#include "ui/activity/Feed.h"
#include "ui/store/Request.h"

/// What the Activity page asks of the store.
namespace daybook::activityrequests {

ReadRequest<Feed::Listing> listing(const Feed &feed, qint64 limit);
ReadRequest<Feed::Item> item(const Feed &feed, qint64 key);
ChangeRequest<Written> restoreVersion(RecordId id, const Patch &patch);

} // namespace daybook::activityrequests
