#pragma once

namespace daybook::cli {

/// Whether the arguments ask for `daybook hook`, other than for its help.
bool isHookCall(int argc, char **argv);

/// Runs `daybook hook`, which ends with code 0 within a second whatever happens. Call it before any thread or
/// application object exists, since it forks.
///
/// A detached child does the work, and this process only waits for its answer until the deadline. So a crash cannot
/// reach Claude Code, and slow work, such as adopting a large journal or waiting for a lock, is finished and not cut
/// off.
int runHook(int argc, char **argv);

} // namespace daybook::cli
