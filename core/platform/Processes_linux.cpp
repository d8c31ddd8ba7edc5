#include "core/platform/Processes.h"
#include "core/platform/Processes_unix.h"

#include <QFileInfo>

#include <poll.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace daybook::processes {

QString markOf(qint64 processId)
{
    // The start time is the twentieth field after the name, which may itself hold spaces.
    constexpr qsizetype StartTimeField = 19;
    QFile file(u"/proc/%1/stat"_s.arg(processId));
    const QByteArray stat = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const QByteArray startTime = stat.mid(stat.lastIndexOf(')') + 2).split(' ').value(StartTimeField);
    return u"%1:%2"_s.arg(QString::number(processId), QString::fromLatin1(startTime));
}

// PR_SET_PDEATHSIG would fire as soon as the thread that started this process ends.
void awaitEndOfParent(int parent)
{
    constexpr int PollMs = 250;
    pollfd watched{.fd = int(::syscall(SYS_pidfd_open, parent, 0)), .events = POLLIN};
    while (::getppid() == parent)
        ::poll(&watched, 1, watched.fd < 0 ? PollMs : -1);
}

QString folderOf(int processId)
{
    return QFileInfo(u"/proc/%1/cwd"_s.arg(processId)).canonicalFilePath();
}

} // namespace daybook::processes
