#pragma once

#include "core/base/Result.h"
#include "core/storage/Connection.h"

namespace daybook {

/// Sync's and capture's opt-outs go by a project's name, so call this before renaming one. The old name keeps them too,
/// which makes the renaming safe to undo. Refuses to join a project that stays on this machine to one that does not.
Result<> carryOptOuts(Connection &sql, const QString &from, const QString &to);

/// The first of `names` that is kept out of the most, where sync counts for more than capture. There must be one.
QString mostOptedOut(Connection &sql, const QStringList &names);

} // namespace daybook
