#include "ui/shell/Preferences.h"

#include "core/platform/Paths.h"
#include "ui/shell/Autostart.h"

#include <QSettings>

namespace daybook {
namespace {

constexpr std::array ThemeNames = {"system"_L1, "light"_L1, "dark"_L1};

QSettings configuration()
{
    return {paths::configFile(), QSettings::IniFormat};
}

} // namespace

theme::Mode Preferences::themeMode() const
{
    const auto *found =
        std::find(ThemeNames.begin(), ThemeNames.end(), configuration().value("window/theme").toString());
    return found == ThemeNames.end() ? theme::Mode::System : theme::Mode(found - ThemeNames.begin());
}

void Preferences::setThemeMode(theme::Mode mode)
{
    configuration().setValue("window/theme", QString(ThemeNames.at(std::size_t(mode))));
    theme::apply(mode);
    emit changed();
}

bool Preferences::usesTray() const
{
    return configuration().value("window/tray", true).toBool();
}

void Preferences::setUsesTray(bool uses)
{
    configuration().setValue("window/tray", uses);
    emit changed();
}

bool Preferences::startsAtLogin() const
{
    return autostart::isOn();
}

Result<> Preferences::setStartsAtLogin(bool starts)
{
    RETURN_IF_FAILED(starts ? autostart::turnOn(QCoreApplication::applicationFilePath()) : autostart::turnOff());
    emit changed();
    return {};
}

} // namespace daybook
