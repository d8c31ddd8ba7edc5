#pragma once

#include "core/base/Result.h"

#include <QDeadlineTimer>

#include <chrono>
#include <functional>
#include <optional>
#include <string>

namespace daybook {

/// Runs work in a process of its own, which has this one's standard input but none of its output, and outlives it.
/// This process only waits for an answer, so neither a crash nor slow work can hold up whoever started it.
///
/// On Linux the worker is a fork. Elsewhere it is this program again, with the same arguments, and must get to the same
/// call of run().
struct DetachedWorker
{
    /// What the worker knows of the process that waits for it.
    struct Job
    {
        qint64 parentId = 0;     ///< The process that started that one.
        QDeadlineTimer deadline; ///< When it stops waiting.
        std::string input;       ///< The few bytes that it has read of standard input already.
    };
    /// Hands the answer over. Only the first call counts, and work that makes none has answered with nothing.
    using Reply = std::function<void(const std::string &answer)>;
    using Work = std::function<void(const Job &, const Reply &)>;

    std::chrono::milliseconds answerTimeout; ///< How long run() waits.
    std::chrono::milliseconds exitTimeout;   ///< After this, the calling process ends with code 0 wherever it is.
    std::chrono::seconds workTimeout;        ///< After this, the worker ends.

    /// Whether this process was started again as a worker, and has yet to call run().
    static bool isWorker();

    /// Call it once, before any thread or application object exists. Fails with ErrorCode::Busy if the answer is late,
    /// Damaged if the worker died before it, and Unavailable, with the system's words, if there could be no worker.
    Result<std::string> run(const std::string &input, const Work &work) const;

private:
    /// For the worker that is started next.
    static void handOver(const Job &job);
    static std::optional<Job> takeOver();
    /// Does the work, and calls `send` once with what the waiting process is to read.
    static void perform(const Work &work, const Job &job, const std::function<void(std::string_view)> &send);
    static Result<std::string> answerIn(std::optional<std::string> received);
};

} // namespace daybook
