#include "ui/shell/Preferences.h"

#include "core/platform/Autostart.h"
#include "core/platform/Paths.h"
#include "core/settings/SettingsFile.h"

namespace daybook {
namespace {

constexpr int LeastZoom = 70;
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

int Preferences::zoom() const
{
    return std::max(LeastZoom, SettingsFile().get(settings::WindowZoom));
}

void Preferences::setZoom(int percent)
{
    SettingsFile().set(settings::WindowZoom, std::clamp(percent, LeastZoom, settings::WindowZoom.most));
    theme::setZoom(zoom());
}

QString Preferences::language() const
{
    return SettingsFile().get(settings::WindowLanguage);
}

void Preferences::setLanguage(const QString &code)
{
    SettingsFile().set(settings::WindowLanguage, code);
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
    RETURN_IF_FAILED(starts ? autostart::turnOn(paths::ownProgram(u"daybook-gui"_s)) : autostart::turnOff());
    emit changed();
    return {};
}

QKeySequence Preferences::quickAddKeys() const
{
    return QKeySequence::fromString(SettingsFile().get(settings::QuickAddKeys));
}

void Preferences::setQuickAddKeys(const QKeySequence &keys)
{
    SettingsFile().set(settings::QuickAddKeys, keys.toString());
    claimQuickAddKeys();
    emit changed();
}

void Preferences::claimQuickAddKeys()
{
    m_quickAddKeys = display::Shortcut();
    if (const QKeySequence keys = display::offersShortcuts() ? quickAddKeys() : QKeySequence(); !keys.isEmpty())
        m_quickAddKeys = display::claimShortcut(keys[0], [this] { emit quickAddPressed(); });
}

} // namespace daybook
