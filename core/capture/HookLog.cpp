#include "core/capture/HookLog.h"

#include "core/base/Secrets.h"
#include "core/base/Text.h"
#include "core/platform/Paths.h"
#include "core/platform/StateFile.h"
#include "core/time/TimeText.h"

#include <QFile>

namespace daybook::hooklog {
namespace {

constexpr qsizetype KeptFailures = 50;
constexpr qsizetype FailureLength = 500;

QStringList loggedLines()
{
    return QString::fromUtf8(readStateFile(file())).split(u'\n', Qt::SkipEmptyParts);
}

} // namespace

QString file()
{
    return paths::stateFolder() + u"/hook-failures.log"_s;
}

void add(Instant time, QString message)
{
    maskSecrets(message);
    QStringList lines = loggedLines();
    lines.append(utcIsoTime(time) + u' ' + oneLine(message, FailureLength));
    lines = lines.last(std::min(lines.size(), KeptFailures));
    // There is nowhere left to report that this failed.
    std::ignore = writeStateFile(file(), lines.join(u'\n').toUtf8() + '\n');
}

QList<Failure> failures()
{
    QList<Failure> all;
    for (const QString &line : loggedLines()) {
        if (const auto time = parseIsoTime(line.section(u' ', 0, 0), QTimeZone::utc()))
            all.append({*time, line.section(u' ', 1)});
    }
    return all;
}

void clear()
{
    QFile::remove(file());
}

} // namespace daybook::hooklog
