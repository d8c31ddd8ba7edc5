#include "core/capture/CaptureSettings.h"

#include "core/platform/Paths.h"

#include <QSettings>

namespace daybook {
namespace {

int numberSetting(const QSettings &file, const QString &key, int fallback, int most)
{
    bool isNumber = false;
    const int value = file.value(key).toInt(&isNumber);
    return isNumber ? std::clamp(value, 0, most) : fallback;
}

} // namespace

CaptureSettings CaptureSettings::load()
{
    QSettings file(paths::configFile(), QSettings::IniFormat);
    file.beginGroup(u"capture"_s);
    CaptureSettings settings;
    settings.isPaused = file.value(u"paused"_s, settings.isPaused).toBool();
    settings.givesBrief = file.value(u"brief"_s, settings.givesBrief).toBool();
    settings.hasSafetyNet = file.value(u"net"_s, settings.hasSafetyNet).toBool();
    settings.promptsPerReminder = numberSetting(file, u"prompts"_s, settings.promptsPerReminder, MostPrompts);
    settings.minutesPerReminder = numberSetting(file, u"minutes"_s, settings.minutesPerReminder, MostMinutes);
    settings.excludedProjects = file.value(u"excluded"_s).toStringList();
    settings.excludedProjects.removeAll(QString());
    return settings;
}

Result<> CaptureSettings::save() const
{
    QSettings file(paths::configFile(), QSettings::IniFormat);
    file.beginGroup(u"capture"_s);
    file.setValue(u"paused"_s, isPaused);
    file.setValue(u"brief"_s, givesBrief);
    file.setValue(u"net"_s, hasSafetyNet);
    file.setValue(u"prompts"_s, promptsPerReminder);
    file.setValue(u"minutes"_s, minutesPerReminder);
    if (excludedProjects.isEmpty())
        file.remove(u"excluded"_s);
    else
        file.setValue(u"excluded"_s, excludedProjects);
    file.sync();
    if (file.status() != QSettings::NoError)
        return Error{ErrorCode::Unavailable, tr("The settings cannot be written to %1.").arg(file.fileName())};
    return {};
}

void CaptureSettings::setExcluded(const QString &project, bool isExcluded)
{
    excludedProjects.removeAll(project);
    if (isExcluded && !project.isEmpty())
        excludedProjects.append(project);
    excludedProjects.sort();
}

Result<> CaptureSettings::checkCaptures(const QString &project) const
{
    if (excludes(project)) {
        return Error{ErrorCode::Conflict,
                     tr("The user has turned capture off for the project %1, so nothing was saved. They can turn it "
                        "back on with `daybook capture on`.")
                         .arg(project)};
    }
    if (isPaused) {
        return Error{ErrorCode::Conflict, tr("The user has paused capture, so nothing was saved. They can resume it "
                                             "with `daybook capture resume`.")};
    }
    return {};
}

} // namespace daybook
