#include "core/platform/Processes.h"
#include "core/platform/Processes_unix.h"

#include <QFile>

#include <chrono>
#include <thread>

#include <libproc.h>
#include <sys/event.h>
#include <unistd.h>

namespace daybook::processes {

QString markOf(qint64 processId)
{
    proc_bsdinfo about{};
    ::proc_pidinfo(int(processId), PROC_PIDTBSDINFO, 0, &about, sizeof(about));
    return u"%1:%2.%3"_s.arg(processId).arg(about.pbi_start_tvsec).arg(about.pbi_start_tvusec);
}

void awaitEndOfParent(int parent)
{
    struct kevent event = {.ident = uintptr_t(parent), .filter = EVFILT_PROC, .flags = EV_ADD, .fflags = NOTE_EXIT};
    ::kevent(::kqueue(), &event, 1, &event, 1, nullptr);
    // That wait may have been refused or interrupted.
    while (::getppid() == parent)
        std::this_thread::sleep_for(std::chrono::milliseconds(250));
}

QString folderOf(int processId)
{
    proc_vnodepathinfo places{};
    ::proc_pidinfo(processId, PROC_PIDVNODEPATHINFO, 0, &places, sizeof(places));
    return QFile::decodeName(places.pvi_cdir.vip_path);
}

} // namespace daybook::processes
