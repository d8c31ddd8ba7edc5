#pragma once

#include "core/transfer/readers/Reader.h"

namespace daybook::transfer {

/// Cleans, dates and checks a record, and fills in `admission` and `uidOfText`. It needs no store.
void admit(Incoming &record, const Caller &caller, Instant now);

} // namespace daybook::transfer
