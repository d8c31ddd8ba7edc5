#pragma once

#include "core/records/Caller.h"
#include "core/storage/Connection.h"

namespace daybook {

/// How a new record of this kind spells its project: as those do that the caller sees in it, so that `Shop` and `shop`
/// do not become two. Where several spellings are in use, each stays.
QString projectAsSpelt(Connection &sql, const Caller &caller, Kind kind, const QString &project);

} // namespace daybook
