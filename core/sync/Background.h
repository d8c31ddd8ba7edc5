#pragma once

#include "core/records/Store.h"

namespace daybook::sync {

/// If the store is set up for sync, starts `daybook sync --background` as a process of its own, which outlives this
/// one and shares none of its pipes. It costs one read of the store and never waits for git. Returns whether it
/// started.
bool startInBackground(Store &store);

} // namespace daybook::sync
