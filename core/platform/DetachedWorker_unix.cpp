#include "core/platform/DetachedWorker.h"

#include "core/platform/Descriptors_unix.h"

#include <array>
#include <climits>
#include <csignal>
#include <fcntl.h>
#include <sys/time.h>
#include <unistd.h>

#ifdef Q_OS_DARWIN
#include <crt_externs.h>
#include <mach-o/dyld.h>
#endif

namespace daybook {
namespace {

void exitAfter(std::chrono::microseconds timeout)
{
    std::signal(SIGALRM, [](int) { ::_exit(0); });
    const auto seconds = std::chrono::floor<std::chrono::seconds>(timeout);
    const itimerval timer{.it_value = {.tv_sec = seconds.count(), .tv_usec = suseconds_t((timeout - seconds).count())}};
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

Result<std::string> DetachedWorker::run(const std::string &input, const Work &work) const
{
    const auto beWorker = [&](const Job &job, int pipe) {
        leaveCaller();
        exitAfter(workTimeout);
        perform(work, job, [pipe](std::string_view bytes) {
            descriptors::writeWhole(pipe, bytes);
            ::close(pipe);
        });
        ::_exit(0);
    };
    std::signal(SIGPIPE, SIG_IGN);
    if (const auto job = takeOver())
        beWorker(*job, ::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));

    const Job job{::getppid(), QDeadlineTimer(answerTimeout), input};
    exitAfter(exitTimeout);
    const auto [readEnd, writeEnd] = descriptors::makePipe();
    const pid_t worker = readEnd >= 0 ? ::fork() : -1;
    if (worker < 0)
        return Error{ErrorCode::Unavailable, qt_error_string()};
    if (worker == 0) {
        ::close(readEnd);
#ifdef Q_OS_DARWIN
        // Qt Core calls Core Foundation, which must not be used in a fork.
        std::array<char, PATH_MAX> program{};
        uint32_t room = program.size();
        handOver(job);
        if (_NSGetExecutablePath(program.data(), &room) == 0 && ::dup2(writeEnd, STDOUT_FILENO) >= 0)
            ::execv(program.data(), *_NSGetArgv());
        ::_exit(EXIT_FAILURE);
#endif
        beWorker(job, writeEnd);
    }

    ::close(writeEnd);
    auto received = descriptors::readToEnd(readEnd, job.deadline, std::string::npos);
    ::close(readEnd);
    return answerIn(std::move(received));
}

} // namespace daybook
