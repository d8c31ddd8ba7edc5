#pragma once

#include "core/records/OutlineNode.h"
#include "core/records/Store.h"

namespace daybook {

/// Children by their parent's uid. A null uid is the root.
using Branches = QHash<QUuid, QList<OutlineNode>>;

/// Parts of the memory tree for the person to browse, so private memories are included.
class Outline
{
public:
    enum class Order { AsAdded, Name, Author, RecentlyChanged, LongestUnchanged, MostRead, LeastRead, LongestUnread };

    Outline(Store &store, Order order) : m_store(store), m_order(order) {}

    /// All children of each parent.
    Result<Branches> below(const QSet<QUuid> &parents) const;
    /// These memories and what leads to them, and nothing else.
    Result<Branches> leadingTo(const QList<Record> &memories) const;

private:
    Store &m_store;
    Order m_order;
};

} // namespace daybook
