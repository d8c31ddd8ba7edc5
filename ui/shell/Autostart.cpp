#include "ui/shell/Autostart.h"

#include "core/platform/FileSystem.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>

namespace daybook::autostart {
namespace {

/// A desktop entry escapes twice: once for the quoted argument, and once for the value that holds it.
QString execArgument(QString path)
{
    path.replace(QRegularExpression(u"([\"`$\\\\])"_s), u"\\\\1"_s);
    path.replace(u'\\', u"\\\\"_s).replace(u'\n', u"\\n"_s).replace(u'%', u"%%"_s);
    return u'"' + path + u'"';
}

} // namespace

QString file()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + u"/autostart/daybook.desktop"_s;
}

bool isOn()
{
    return QFile::exists(file());
}

Result<> turnOn(const QString &program)
{
    const QString entry =
        u"[Desktop Entry]\nType=Application\nName=Daybook\nIcon=daybook\nExec=%1 --background\n"_s.arg(
            execArgument(program));
    QSaveFile out(file());
    QDir().mkpath(QFileInfo(file()).path());
    if (out.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && files::writeAll(out, entry.toUtf8()) && out.commit())
        return {};
    return Error{ErrorCode::Unavailable, tr("Cannot write %1: %2").arg(file(), out.errorString())};
}

Result<> turnOff()
{
    if (QFile entry(file()); entry.exists() && !entry.remove())
        return Error{ErrorCode::Unavailable, tr("Cannot remove %1: %2").arg(file(), entry.errorString())};
    return {};
}

} // namespace daybook::autostart
