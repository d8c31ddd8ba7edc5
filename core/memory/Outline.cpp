#include "core/memory/Outline.h"

#include "core/base/Folding.h"

namespace daybook {
namespace {

/// Ties stay in the order added.
template <typename KeyOf>
void sortNodesBy(QList<OutlineNode> &nodes, const KeyOf &keyOf)
{
    std::vector<std::tuple<std::invoke_result_t<KeyOf, OutlineNode>, RecordId, qsizetype>> keys;
    keys.reserve(nodes.size());
    for (qsizetype index = 0; index < nodes.size(); ++index)
        keys.emplace_back(keyOf(nodes[index]), nodes[index].id, index);
    std::ranges::sort(keys, std::less());
    QList<OutlineNode> sorted;
    sorted.reserve(nodes.size());
    for (const auto &[key, id, index] : keys)
        sorted.append(std::move(nodes[index]));
    nodes = std::move(sorted);
}

void sortNodes(QList<OutlineNode> &nodes, Outline::Order order)
{
    using enum Outline::Order;
    if (order == Name || order == Author)
        return sortNodesBy(nodes,
                           [&](const OutlineNode &node) { return folded(order == Name ? node.name : node.author); });
    sortNodesBy(nodes, [&](const OutlineNode &node) -> qint64 {
        const qint64 changed = node.changedAt.time_since_epoch().count();
        switch (order) {
        case RecentlyChanged:
            return -changed;
        case LongestUnchanged:
            return changed;
        case MostRead:
            return -node.access.count;
        case LeastRead:
            return node.access.count;
        case LongestUnread:
            return node.access.last.value_or(Instant::min()).time_since_epoch().count();
        default:
            return 0;
        }
    });
}

} // namespace

Result<Branches> Outline::below(const QSet<QUuid> &parents) const
{
    return m_store.read([&](Connection &sql) -> Result<Branches> {
        Branches branches;
        for (const QUuid &parent : parents) {
            QList<OutlineNode> &children = branches[parent] = outlineBelow(sql, Caller::window(), parent);
            sortNodes(children, m_order);
        }
        return branches;
    });
}

Result<Branches> Outline::leadingTo(const QList<Record> &memories) const
{
    return m_store.read([&](Connection &sql) -> Result<Branches> {
        Branches branches;
        QSet<QUuid> seen{QUuid()};
        for (const Record &memory : memories) {
            for (QUuid uid = memory.uid; !seen.contains(uid);) {
                seen.insert(uid);
                const std::optional<OutlineNode> node = outlineOf(sql, Caller::window(), uid);
                if (!node)
                    break;
                uid = node->parent;
                branches[uid].append(*node);
            }
        }
        for (QList<OutlineNode> &children : branches)
            sortNodes(children, m_order);
        return branches;
    });
}

} // namespace daybook
