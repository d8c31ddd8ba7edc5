#include "core/platform/DetachedWorker.h"

#include "core/platform/Descriptors_unix.h"

#include <array>
#include <csignal>
#include <fcntl.h>
#include <sys/time.h>
#include <unistd.h>

namespace daybook {
namespace {

/// Ends the worker's answer, which tells an empty one from a crash.
constexpr char EndOfAnswer = '\0';

void exitAfter(std::chrono::microseconds timeout)
{
    std::signal(SIGALRM, [](int) { ::_exit(0); });
    const auto seconds = std::chrono::floor<std::chrono::seconds>(timeout);
    const itimerval timer{.it_value = {.tv_sec = seconds.count(), .tv_usec = (timeout - seconds).count()}};
    ::setitimer(ITIMER_REAL, &timer, nullptr);
}

/// A caller may wait for its child's pipes to close, and then kill its process group.
void leaveCaller()
{
    ::setsid();
    const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
    ::dup2(nowhere, STDOUT_FILENO);
    ::dup2(nowhere, STDERR_FILENO);
}

} // namespace

Result<std::string> DetachedWorker::run(const std::function<void(const Reply &)> &work) const
{
    const QDeadlineTimer deadline(answerTimeout);
    std::signal(SIGPIPE, SIG_IGN);
    exitAfter(exitTimeout);

    std::array<int, 2> ends{};
    const pid_t worker = ::pipe2(ends.data(), O_CLOEXEC) == 0 ? ::fork() : -1;
    if (worker < 0)
        return Error{ErrorCode::Unavailable, qt_error_string()};
    auto [readEnd, writeEnd] = ends;
    if (worker == 0) {
        ::close(readEnd);
        leaveCaller();
        exitAfter(workTimeout);
        const Reply reply = [pipe = writeEnd](const std::string &answer) mutable {
            if (pipe < 0)
                return;
            descriptors::writeWhole(pipe, answer + EndOfAnswer);
            ::close(std::exchange(pipe, -1));
        };
        work(reply);
        reply({});
        ::_exit(0);
    }

    ::close(writeEnd);
    auto answer = descriptors::readToEnd(readEnd, deadline, std::string::npos);
    ::close(readEnd);
    if (!answer)
        return Error{ErrorCode::Busy, tr("There was no answer in time.")};
    if (!answer->ends_with(EndOfAnswer))
        return Error{ErrorCode::Damaged, tr("The worker crashed.")};
    answer->pop_back();
    return std::move(*answer);
}

} // namespace daybook
