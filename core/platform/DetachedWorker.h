#pragma once

#include "core/base/Result.h"

#include <chrono>
#include <functional>
#include <string>

namespace daybook {

/// Runs work in a process of its own, which has this one's standard input but none of its output, and outlives it.
/// This process only waits for an answer, so neither a crash nor slow work can hold up whoever started it.
struct DetachedWorker
{
    /// Hands the answer over. Only the first call counts, and work that makes none has answered with nothing.
    using Reply = std::function<void(const std::string &answer)>;

    std::chrono::milliseconds answerTimeout; ///< How long run() waits.
    std::chrono::milliseconds exitTimeout;   ///< After this, the calling process ends with code 0 wherever it is.
    std::chrono::seconds workTimeout;        ///< After this, the worker ends.

    /// Call it once, before any thread or application object exists. Fails with ErrorCode::Busy if the answer is late,
    /// Damaged if the worker died before it, and Unavailable, with the system's words, if there could be no worker.
    Result<std::string> run(const std::function<void(const Reply &)> &work) const;
};

} // namespace daybook
