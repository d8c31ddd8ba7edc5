#include "core/platform/StopSignal.h"

#include "core/platform/Descriptors_unix.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <unistd.h>

namespace daybook {
namespace {

struct WatchedSignal
{
    int number = 0;
    struct sigaction usual = {};
};

std::array<WatchedSignal, 3> watchedSignals{{{SIGINT}, {SIGTERM}, {SIGHUP}}};
std::atomic_int caughtSignal = 0;
std::array<int, 2> wakeUpPipe{-1, -1};

void wakeWatcher()
{
    const int earlierError = errno;
    std::ignore = ::write(wakeUpPipe[1], "", 1);
    errno = earlierError;
}

void catchStopSignal(int number)
{
    caughtSignal = number;
    // Logging out sends SIGHUP and SIGTERM together, which is one request.
    for (const WatchedSignal &watched : watchedSignals) {
        if ((watched.number == SIGHUP) == (number == SIGHUP))
            sigaction(watched.number, &watched.usual, nullptr);
    }
    wakeWatcher();
}

} // namespace

StopSignal::StopSignal(std::function<void()> onStop)
{
    caughtSignal = 0;
    wakeUpPipe = descriptors::makePipe();
    for (WatchedSignal &watched : watchedSignals)
        sigaction(watched.number, nullptr, &watched.usual);

    struct sigaction action = {};
    action.sa_handler = catchStopSignal;
    action.sa_flags = SA_RESTART;
    for (const WatchedSignal &watched : watchedSignals) {
        // A signal that was ignored on purpose, as nohup does, stays ignored.
        if (watched.usual.sa_handler != SIG_IGN)
            sigaction(watched.number, &action, nullptr);
    }
    m_watcher = std::jthread([onStop = std::move(onStop)] {
        descriptors::readChunk(wakeUpPipe[0], 1);
        if (caughtSignal != 0)
            onStop();
    });
}

StopSignal::~StopSignal()
{
    for (const WatchedSignal &watched : watchedSignals)
        sigaction(watched.number, &watched.usual, nullptr);
    wakeWatcher();
    m_watcher.join();
    for (const int end : std::exchange(wakeUpPipe, {-1, -1}))
        ::close(end);
}

void StopSignal::exitIfCaught()
{
    if (caughtSignal != 0)
        (void)std::raise(caughtSignal);
}

} // namespace daybook
