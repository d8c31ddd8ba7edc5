#pragma once

#include "core/journal/Statistics.h"
#include "core/records/Records.h"
#include "ui/journal/StartFacts.h"
#include "ui/journal/TimelineRows.h"
#include "ui/store/Request.h"

/// What the Journal page asks of the store.
namespace daybook::journalrequests {

ReadRequest<TimelineRows> timeline(const TimelineQuery &query, const TimelineSpan &span);
ReadRequest<QList<RecordId>> allListedBy(const TimelineQuery &query);
/// The filters without which something would be found.
ReadRequest<QList<ActiveFilter>> worthDropping(const QList<ActiveFilter> &filters);
ReadRequest<StartFacts> startFacts();
ChangeRequest<Changed> editEach(const QList<RecordId> &ids, const std::function<Patch(const Record &)> &patchFor);
ChangeRequest<Changed> markCurrent(const QList<RecordId> &ids);
ChangeRequest<Changed> renameTag(const QString &from, const QString &to);
ChangeRequest<Changed> renameProject(const QString &from, const QString &to);
ChangeRequest<Changed> removeProject(const QString &project);

} // namespace daybook::journalrequests
