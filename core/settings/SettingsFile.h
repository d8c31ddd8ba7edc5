#pragma once

#include "core/base/Result.h"
#include "core/settings/Settings.h"

#include <QSettings>

namespace daybook {

/// The INI file at paths::configFile(), as it is now. Keys that this version does not know are kept.
class SettingsFile
{
public:
    SettingsFile();

    template <typename T>
    T get(const Setting<T> &setting) const
    {
        return m_file.value(setting.key, setting.defaultValue).template value<T>();
    }
    /// What is not a number gives the default, and one out of range the nearest end.
    int get(const CountSetting &setting) const;

    template <typename T>
    void set(const Setting<T> &setting, const std::type_identity_t<T> &value)
    {
        m_file.setValue(setting.key, value);
    }
    void set(const Setting<QStringList> &setting, const QStringList &value);

    /// Writes what was set. The destructor does too, but cannot report a failure.
    Result<> save();

private:
    QSettings m_file;
};

} // namespace daybook
