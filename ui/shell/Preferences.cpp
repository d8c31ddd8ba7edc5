#include "ui/shell/Preferences.h"

#include "core/settings/SettingsFile.h"
#include "ui/shell/Autostart.h"

namespace daybook {
namespace {

constexpr std::array ThemeNames = {"system"_L1, "light"_L1, "dark"_L1};

} // namespace

theme::Mode Preferences::themeMode() const
{
    const auto *found = std::find(ThemeNames.begin(), ThemeNames.end(), SettingsFile().get(settings::WindowTheme));
    return found == ThemeNames.end() ? theme::Mode::System : theme::Mode(found - ThemeNames.begin());
}

void Preferences::setThemeMode(theme::Mode mode)
{
    SettingsFile().set(settings::WindowTheme, QString(ThemeNames.at(std::size_t(mode))));
    theme::apply(mode);
    emit changed();
}

bool Preferences::usesTray() const
{
    return SettingsFile().get(settings::WindowTray);
}

void Preferences::setUsesTray(bool uses)
{
    SettingsFile().set(settings::WindowTray, uses);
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
