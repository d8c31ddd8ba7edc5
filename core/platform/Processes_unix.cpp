#include "core/platform/Processes.h"

#include <QFile>
#include <QProcess>

#include <csignal>
#include <poll.h>
#include <sys/syscall.h>
#include <thread>
#include <unistd.h>

namespace daybook::processes {

qint64 parentId()
{
    return ::getppid();
}

QString markOf(qint64 processId)
{
    // In Linux's stat the start time is the twentieth field after the name, which may itself hold spaces.
    constexpr qsizetype StartTimeField = 19;
    QFile file(u"/proc/%1/stat"_s.arg(processId));
    const QByteArray stat = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const QByteArray startTime = stat.mid(stat.lastIndexOf(')') + 2).split(' ').value(StartTimeField);
    return u"%1:%2"_s.arg(QString::number(processId), QString::fromLatin1(startTime));
}

bool isRunning(const QString &mark)
{
    const pid_t processId = mark.section(u':', 0, 0).toInt();
    return processId > 0 && ::kill(processId, 0) == 0 && markOf(processId) == mark;
}

void exitWithParent()
{
    constexpr int ParentPollMs = 250;

    // These may have been inherited as ignored. Dying at any moment is safe: a reply follows its commit.
    for (const int number : {SIGHUP, SIGINT, SIGTERM})
        std::signal(number, SIG_DFL);

    // PR_SET_PDEATHSIG would fire as soon as the thread that started this process ends.
    std::thread([parent = ::getppid()] {
        pollfd watched{.fd = int(::syscall(SYS_pidfd_open, parent, 0)), .events = POLLIN};
        while (::getppid() == parent)
            ::poll(&watched, 1, watched.fd < 0 ? ParentPollMs : -1);
        std::_Exit(EXIT_SUCCESS);
    }).detach();
}

void isolate(QProcess &process)
{
    process.setChildProcessModifier([] { ::setsid(); });
}

void endGroup(QProcess &process)
{
    for (const int signal : {SIGTERM, SIGKILL}) {
        if (process.processId() > 0)
            ::kill(-pid_t(process.processId()), signal);
        if (process.waitForFinished(1000))
            return;
    }
}

} // namespace daybook::processes
