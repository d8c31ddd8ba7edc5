#pragma once

#include "core/records/Caller.h"
#include "core/storage/Connection.h"

namespace daybook {

/// The names that lead from the root to a memory. Empty is the root.
using Position = QStringList;

/// How live memories hang together. A null uid is the root. Private memories are included.
namespace tree {

std::optional<Record> child(Connection &sql, const QUuid &parent, const QString &name);
/// All children of that name, which in the middle of a merge may be several: those that are not hidden first, then by
/// uid.
QList<Record> namesakes(Connection &sql, const QUuid &parent, const QString &name);
/// In the order added.
QList<Record> children(Connection &sql, const QUuid &parent);
QList<Record> trashedChildren(Connection &sql, const QUuid &parent);
/// Everything below a memory, whatever its state.
QList<RecordId> idsBelow(Connection &sql, const QUuid &parent);
/// Everything below a memory, parents before their children.
QList<Record> descendants(Connection &sql, const QUuid &parent);
/// From the top level down to the memory's parent, whatever their state.
QList<Record> ancestors(Connection &sql, const Content &memory);
Position positionOf(Connection &sql, const Content &memory);

/// Checks that a stored memory has a live parent that the caller may see, a name of its own among its siblings, and is
/// neither below itself nor, with what is below it, too deep.
Result<> checkPlace(Connection &sql, const Caller &caller, const Record &memory);

/// What a private memory is called when one that is not has its name. `attempt` counts from 1.
QString privateName(const QString &name, int attempt = 1);

/// `["projects", "tidepool"]`, which is unambiguous whatever the names hold.
QString describe(const Position &position);

} // namespace tree
} // namespace daybook
