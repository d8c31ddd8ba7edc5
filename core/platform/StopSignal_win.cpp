#include "core/platform/StopSignal.h"

#include "core/platform/Native_win.h"

#include <atomic>

namespace daybook {
namespace {

std::atomic_bool hasCaughtStop = false;

HANDLE stopEvent()
{
    static HANDLE event = ::CreateEventW(nullptr, FALSE, FALSE, nullptr);
    return event;
}

BOOL WINAPI catchStopRequest(DWORD request)
{
    if (hasCaughtStop.exchange(true))
        return FALSE;
    ::SetEvent(stopEvent());
    // When its console closes, the process ends as soon as this returns, or after five seconds.
    if (request != CTRL_C_EVENT && request != CTRL_BREAK_EVENT)
        ::Sleep(INFINITE);
    return TRUE;
}

} // namespace

StopSignal::StopSignal(std::function<void()> onStop)
{
    hasCaughtStop = false;
    ::ResetEvent(stopEvent());
    ::SetConsoleCtrlHandler(catchStopRequest, TRUE);
    m_watcher = std::jthread([onStop = std::move(onStop)] {
        ::WaitForSingleObject(stopEvent(), INFINITE);
        if (hasCaughtStop)
            onStop();
    });
}

StopSignal::~StopSignal()
{
    ::SetConsoleCtrlHandler(catchStopRequest, FALSE);
    ::SetEvent(stopEvent());
}

void StopSignal::exitIfCaught()
{
    if (hasCaughtStop)
        ::ExitProcess(STATUS_CONTROL_C_EXIT);
}

} // namespace daybook
