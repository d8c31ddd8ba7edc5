#pragma once

#include "core/base/Result.h"

namespace daybook::cli {

/// Runs `daybook hook`, which ends with code 0 within a second whatever happens, and within 300 ms if it is the
/// store that holds it up. Call it before any thread or
/// application object exists. `store` is what --db gave, or what is wrong with the arguments, which is only logged.
///
/// A detached child does the work, and this process only waits for its answer until the deadline. So a crash cannot
/// reach Claude Code, and slow work, such as adopting a large journal or waiting for a lock, is finished and not cut
/// off.
int runHook(char **argv, const Result<QString> &store);

} // namespace daybook::cli
