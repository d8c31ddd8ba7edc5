#pragma once

#include <QtGlobal>

#include <functional>
#include <thread>

namespace daybook {

/// While it lives, a request to end the process (Ctrl+C, SIGTERM or a closed terminal) calls `onStop`, once and on
/// another thread, so that the process can end in good order. A second request ends it at once. Only one may exist at a
/// time.
class StopSignal
{
public:
    explicit StopSignal(std::function<void()> onStop);
    ~StopSignal();
    Q_DISABLE_COPY_MOVE(StopSignal)

    /// If a StopSignal, now gone, caught a request, ends the process as that would have. A shell then stops its script.
    static void exitIfCaught();

private:
    std::jthread m_watcher;
};

} // namespace daybook
