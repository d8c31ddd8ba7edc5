#pragma once

#include "core/records/Accesses.h"
#include "core/records/Caller.h"

namespace daybook {

/// A memory with only the start of its content, so that thousands fit in a tree view.
struct OutlineNode
{
    RecordId id = 0;
    QUuid uid;
    QUuid parent;
    QString name;
    QString opening;
    QString author;
    Instant changedAt{}; ///< When it was last edited, or else added.
    Access access;
    qint64 childCount = 0;
    bool isPrivate = false;
    bool isPinned = false;
    bool isConfirmed = false;

    bool operator==(const OutlineNode &) const = default;
};

QList<OutlineNode> outlineBelow(Connection &sql, const Caller &caller, const QUuid &parent);
std::optional<OutlineNode> outlineOf(Connection &sql, const Caller &caller, const QUuid &memory);

} // namespace daybook
