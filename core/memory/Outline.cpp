#include "core/memory/Outline.h"

#include "core/base/Folding.h"
#include "core/base/Text.h"

namespace daybook {
namespace {

constexpr qsizetype OpeningLength = 100;
constexpr int OutlineParentColumn = 11;

std::string selectOutline(std::string_view condition)
{
    return std::string("SELECT r.id, r.uid, r.title, substr(r.body, 1, 200), r.author, "
                       "coalesce(r.updated_at, r.created_at), a.count, a.last, "
                       "(SELECT count(*) FROM records c WHERE c.parent = r.uid AND c.state = 0), "
                       "r.private, r.pinned, r.parent "
                       "FROM records r LEFT JOIN accesses a ON a.record = r.id WHERE r.state = 0 AND ")
        .append(condition);
}

OutlineNode readOutlineNode(const Rows &row)
{
    return {.id = row.integer(0),
            .uid = row.uuid(1),
            .name = row.text(2),
            .opening = oneLine(row.text(3), OpeningLength),
            .author = row.text(4),
            .changedAt = row.time(5),
            .access = {row.integer(6), row.isNull(7) ? std::nullopt : std::optional(row.time(7))},
            .childCount = row.integer(8),
            .isPrivate = row.integer(9) != 0,
            .isPinned = row.integer(10) != 0};
}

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
            QList<OutlineNode> &children = branches[parent];
            for (Rows rows = sql.query(selectOutline("r.parent = ?"), parent); rows.next();)
                children.append(readOutlineNode(rows));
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
                Rows rows = sql.query(selectOutline("r.uid = ?"), uid);
                if (!rows.next())
                    break;
                uid = rows.uuid(OutlineParentColumn);
                branches[uid].append(readOutlineNode(rows));
            }
        }
        for (QList<OutlineNode> &children : branches)
            sortNodes(children, m_order);
        return branches;
    });
}

} // namespace daybook
