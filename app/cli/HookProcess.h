#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// A client that drops a hook's arguments runs a bare `daybook`, with the event on standard input. This tells that from
/// someone who wants the window.
std::optional<Result<HookCall>> hookCallOnInput();

/// Runs `daybook hook`, which ends with code 0 within a second whatever happens, and within 300 ms if it is the store
/// that holds it up. Call it before any thread or application object exists. Wrong arguments are only logged.
///
/// A detached child does the work, and this process only waits for its answer until the deadline. So a crash cannot
/// reach the client, and slow work, such as adopting a large journal or waiting for a lock, is finished and not cut
/// off.
int runHook(char **argv, const Result<HookCall> &call);

} // namespace daybook::cli
