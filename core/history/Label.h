#pragma once

#include "core/records/Caller.h"
#include "core/storage/Connection.h"

namespace daybook {

/// One line that tells a record from all others: its label, and for a memory the path to it, as in `people › Ada`.
/// A path that leads through a memory which the caller may not see, or which has no text, is left out.
QString fullLabel(Connection &sql, const Caller &caller, const Record &record);

} // namespace daybook
