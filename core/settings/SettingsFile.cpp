#include "core/settings/SettingsFile.h"

#include "core/platform/Paths.h"

namespace daybook {

SettingsFile::SettingsFile() : m_file(paths::configFile(), QSettings::IniFormat) {}

int SettingsFile::get(const CountSetting &setting) const
{
    bool isNumber = false;
    const int value = m_file.value(setting.key).toInt(&isNumber);
    return isNumber ? std::clamp(value, 0, setting.most) : setting.defaultValue;
}

void SettingsFile::set(const Setting<QStringList> &setting, const QStringList &value)
{
    // QSettings would write an empty list as `@Invalid()`.
    if (value.isEmpty())
        m_file.remove(setting.key);
    else
        m_file.setValue(setting.key, value);
}

Result<> SettingsFile::save()
{
    m_file.sync();
    if (m_file.status() != QSettings::NoError) {
        return Error{ErrorCode::Unavailable,
                     tr("The settings cannot be written to %1. Check its permissions.").arg(m_file.fileName())};
    }
    return {};
}

} // namespace daybook
