#include "core/capture/ProcessMark.h"

#include <QFile>

#include <csignal>

namespace daybook::processes {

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

} // namespace daybook::processes
