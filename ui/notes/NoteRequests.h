#pragma once

#include "core/history/Draft.h"
#include "ui/lists/RowModel.h"
#include "ui/store/Request.h"

/// What the Notes page asks of the store.
namespace daybook::noterequests {

struct Listing
{
    QList<Row> rows;
    bool hasMore = false;
    QStringList noteProjects;
    QStringList allProjects;
};

/// An empty `project` stands for all.
ReadRequest<Listing> listing(const QString &project, bool hidesDone, qint64 limit);
ChangeRequest<Written> add(const Content &content);
/// Fails with ErrorCode::Conflict if the note was also changed elsewhere.
ChangeRequest<Written> correct(const Draft &correction);
ChangeRequest<Changed> setDone(const QList<RecordId> &ids, bool isDone);
ChangeRequest<Written> turnIntoEntry(RecordId id);

} // namespace daybook::noterequests
