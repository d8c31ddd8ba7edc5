#include "core/settings/CaptureSettings.h"

#include "core/settings/SettingsFile.h"

#include <QDateTime>

namespace daybook {

CaptureSettings CaptureSettings::load()
{
    const SettingsFile file;
    CaptureSettings loaded{.isPaused = file.get(settings::CapturePaused),
                           .givesBrief = file.get(settings::CaptureBrief),
                           .hasSafetyNet = file.get(settings::CaptureSafetyNet),
                           .promptsPerReminder = file.get(settings::ReminderPrompts),
                           .minutesPerReminder = file.get(settings::ReminderMinutes),
                           .excludedProjects = file.get(settings::CaptureExcluded),
                           .hasHandoff = file.get(settings::CaptureHandoff),
                           .hintsAtPrompts = file.get(settings::PromptHints),
                           .hintsAtFiles = file.get(settings::FileHints),
                           .hintsAtFailures = file.get(settings::FailureHints)};
    loaded.excludedProjects.removeAll(QString());
    return loaded;
}

Result<> CaptureSettings::save() const
{
    const CaptureSettings before = load();
    SettingsFile file;
    const auto staysExcluded = [this](const QString &project) { return excludes(project); };
    if ((before.isPaused && !isPaused) || !std::ranges::all_of(before.excludedProjects, staysExcluded))
        file.set(settings::CaptureResumedAt, QDateTime::currentMSecsSinceEpoch());
    file.set(settings::CapturePaused, isPaused);
    file.set(settings::CaptureBrief, givesBrief);
    file.set(settings::CaptureSafetyNet, hasSafetyNet);
    file.set(settings::CaptureHandoff, hasHandoff);
    file.set(settings::PromptHints, hintsAtPrompts);
    file.set(settings::FileHints, hintsAtFiles);
    file.set(settings::FailureHints, hintsAtFailures);
    file.set(settings::ReminderPrompts, promptsPerReminder);
    file.set(settings::ReminderMinutes, minutesPerReminder);
    file.set(settings::CaptureExcluded, excludedProjects);
    return file.save();
}

void CaptureSettings::setExcluded(const QString &project, bool isExcluded)
{
    excludedProjects.removeIf([&project](const QString &each) { return isSameProject(each, project); });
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
