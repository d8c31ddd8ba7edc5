#include "ui/memories/MemoryRequests.h"

#include "core/base/Text.h"
#include "core/history/History.h"
#include "core/memory/MemoryTree.h"
#include "core/search/Search.h"

namespace daybook::memoryrequests {
namespace {

/// In the order of authors, those who really added the memories come before whom they named.
Result<LoadedBranches> withCreators(Store &store, LoadedBranches loaded, Outline::Order order)
{
    QList<RecordId> ids;
    for (const QList<OutlineNode> &children : std::as_const(loaded.branches)) {
        for (const OutlineNode &memory : children)
            ids.append(memory.id);
    }
    const auto creators = History(store, Caller::window()).creators(ids);
    RETURN_IF_FAILED(creators);
    loaded.creators = *creators;
    if (order == Outline::Order::Author) {
        for (QList<OutlineNode> &children : loaded.branches) {
            std::ranges::stable_sort(children, std::less(), [&](const OutlineNode &memory) {
                return creatorName(*creators, memory).toCaseFolded();
            });
        }
    }
    return loaded;
}

} // namespace

QString creatorName(const QHash<RecordId, Actor> &creators, const OutlineNode &memory)
{
    return creators.contains(memory.id) ? oneLine(creators[memory.id].displayName(), 60) : QString();
}

ReadRequest<LoadedBranches> branches(const QSet<QUuid> &opened, Outline::Order order)
{
    return [opened, order](Store &store) -> Result<LoadedBranches> {
        const auto below = Outline(store, order).below(opened);
        RETURN_IF_FAILED(below);
        return withCreators(store, {*below}, order);
    };
}

ReadRequest<LoadedBranches> matches(const QString &query, Outline::Order order, qint64 limit)
{
    return [query, order, limit](Store &store, const std::stop_token &stop) -> Result<LoadedBranches> {
        const auto found = Search(store, Caller::window(), stop).matching(Kind::Memory, query, limit + 1);
        RETURN_IF_FAILED(found);
        const auto leading = Outline(store, order).leadingTo(found->mid(0, limit));
        RETURN_IF_FAILED(leading);
        return withCreators(store, {*leading, found->size()}, order);
    };
}

ReadRequest<QList<Record>> lineage(RecordId id)
{
    return [id](Store &store) { return MemoryTree(store, Caller::window()).lineage(id); };
}

ChangeRequest<Written> rename(RecordId id, const QString &name)
{
    return [id, name](Store &store) {
        return Records(store, Caller::window()).edit(id, Patch().set(&Content::title, name));
    };
}

ChangeRequest<Changed> move(const QList<RecordId> &ids, const QUuid &parent)
{
    return [ids, parent](Store &store) -> Result<Changed> {
        return Records(store, Caller::window()).editEach(ids, [&](const Record &) {
            return Patch().set(&Content::parent, parent);
        });
    };
}

} // namespace daybook::memoryrequests
