#pragma once

#include "core/records/LongWork.h"
#include "core/records/Transaction.h"

namespace daybook {

/// Takes what staged work wrote out of the log and the records again, pausing on the way. A revision stays if another
/// writer has built on it, since that one was told that its write holds.
void rollBack(Transaction &tx, const longwork::Pending &work);

} // namespace daybook
