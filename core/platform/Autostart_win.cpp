#include "core/platform/Autostart.h"

#include <QDir>
#include <QSettings>

namespace daybook::autostart {
namespace {

constexpr auto EntryName = "Daybook"_L1;

QSettings registry(const QString &key)
{
    return {uR"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\)"_s + key, QSettings::NativeFormat};
}

/// Where Task Manager notes the entries that the user has switched off.
QSettings approvals()
{
    return registry(uR"(Explorer\StartupApproved\Run)"_s);
}

Result<> setEntry(const QString &command)
{
    QSettings entries = registry(u"Run"_s);
    if (command.isEmpty())
        entries.remove(EntryName);
    else
        entries.setValue(EntryName, command);
    entries.sync();
    if (entries.status() != QSettings::NoError || entries.contains(EntryName) == command.isEmpty())
        return Error{ErrorCode::Unavailable, tr("Windows does not let Daybook change what starts at login.")};
    approvals().remove(EntryName);
    return {};
}

} // namespace

bool isOn()
{
    // Qt reads the bytes as text. An odd first one means off.
    const QString approval = approvals().value(EntryName).toString();
    return registry(u"Run"_s).contains(EntryName) && (approval.isEmpty() || approval.front().unicode() % 2 == 0);
}

Result<> turnOn(const QString &program)
{
    return setEntry(uR"("%1" --background)"_s.arg(QDir::toNativeSeparators(program)));
}

Result<> turnOff()
{
    return setEntry({});
}

} // namespace daybook::autostart
