#pragma once

#include "core/history/Draft.h"
#include "core/journal/Statistics.h"
#include "ui/store/Request.h"

/// What the editor asks of the store.
namespace daybook::editorrequests {

struct VersionSummary
{
    qint64 count = 0;
    Actor first;
    Actor last;
};

ReadRequest<VersionSummary> versions(RecordId id);
/// What there is to say of a live record besides its text, project, date and tags.
ReadRequest<QStringList> standingLines(RecordId id);
ReadRequest<Totals> totals();
/// In any state. One that is not there at all comes as absent.
ReadRequest<Record> record(const QUuid &uid);
ReadRequest<Record> recordOf(const Draft &draft);
ChangeRequest<SavedDraft> save(const Draft &draft);

} // namespace daybook::editorrequests
