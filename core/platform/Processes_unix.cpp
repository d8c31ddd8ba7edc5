#include "core/platform/Processes.h"

#include "core/platform/Processes_unix.h"

#include <QProcess>

#include <csignal>
#include <thread>
#include <unistd.h>

namespace daybook::processes {

qint64 parentId()
{
    return ::getppid();
}

bool isRunning(const QString &mark)
{
    const pid_t processId = mark.section(u':', 0, 0).toInt();
    return processId > 0 && ::kill(processId, 0) == 0 && markOf(processId) == mark;
}

void exitWithParent()
{
    // These may have been inherited as ignored. Dying at any moment is safe: a reply follows its commit.
    for (const int number : {SIGHUP, SIGINT, SIGTERM})
        std::signal(number, SIG_DFL);

    std::thread([parent = ::getppid()] {
        awaitEndOfParent(parent);
        std::_Exit(EXIT_SUCCESS);
    }).detach();
}

void start(QProcess &process, const QString &program, const QStringList &arguments)
{
    process.start(program, arguments);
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
