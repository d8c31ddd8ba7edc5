#pragma once

#include "core/transfer/readers/Reader.h"

namespace daybook::transfer {

/// Changes a record as the person chose. False if it then has no reason to exist, as a mere folder has among entries.
bool place(Incoming &record, const Placement &placement);
/// Cleans, dates and checks a record, and fills in `admission` and `uidOfText`. It needs no store.
void admit(Incoming &record, const Caller &caller, Instant now);

} // namespace daybook::transfer
