#include "core/platform/Autostart.h"

#include "core/platform/FileSystem.h"
#include "core/platform/Paths.h"
#include "core/platform/System.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

namespace daybook::autostart {
namespace {

/// A desktop entry escapes twice: once for the quoted argument, and once for the value that holds it.
QString execArgument(QString path)
{
    path.replace(QRegularExpression(u"([\"`$\\\\])"_s), u"\\\\1"_s);
    path.replace(u'\\', u"\\\\"_s).replace(u'\n', u"\\n"_s).replace(u'%', u"%%"_s);
    return u'"' + path + u'"';
}

QString desktopEntry(const QString &program)
{
    return u"[Desktop Entry]\nType=Application\nName=Daybook\nIcon=daybook\nExec=%1 --background\n"_s.arg(
        execArgument(program));
}

QString launchAgent(const QString &program)
{
    return uR"(<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
<key>Label</key><string>app.daybook.Daybook</string>
<key>ProgramArguments</key><array><string>%1</string><string>--background</string></array>
<key>RunAtLoad</key><true/>
<key>ProcessType</key><string>Interactive</string>
</dict></plist>
)"_s.arg(program.toHtmlEscaped());
}

QString file()
{
    return ThisSystem == System::Mac ? paths::expand(u"~/Library/LaunchAgents/app.daybook.Daybook.plist"_s)
                                     : paths::desktopSettingsFolder() + u"/autostart/daybook.desktop"_s;
}

} // namespace

bool isOn()
{
    return QFile::exists(file());
}

Result<> turnOn(const QString &program)
{
    const QString entry = ThisSystem == System::Mac ? launchAgent(program) : desktopEntry(program);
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
