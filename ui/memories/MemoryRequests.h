#pragma once

#include "core/memory/Outline.h"
#include "core/records/Records.h"
#include "ui/store/Request.h"

/// What the Memories page asks of the store.
namespace daybook::memoryrequests {

struct LoadedBranches
{
    Branches branches;
    std::optional<qint64> matchCount;
    QHash<RecordId, Actor> creators;
};

/// Who added the memory, as it is shown and sorted by.
QString creatorName(const QHash<RecordId, Actor> &creators, const OutlineNode &memory);
/// The top level, and what is inside the opened memories.
ReadRequest<LoadedBranches> branches(const QSet<QUuid> &opened, Outline::Order order);
/// The branches that lead to the newest matches. The count is one past `limit` if there are more.
ReadRequest<LoadedBranches> matches(const QString &query, Outline::Order order, qint64 limit);
ReadRequest<QList<Record>> lineage(RecordId id);
ChangeRequest<Written> rename(RecordId id, const QString &name);
ChangeRequest<Changed> move(const QList<RecordId> &ids, const QUuid &parent);

} // namespace daybook::memoryrequests
