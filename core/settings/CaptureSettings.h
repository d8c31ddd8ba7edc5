#pragma once

#include "core/base/Names.h"
#include "core/base/Result.h"
#include "core/settings/Settings.h"

namespace daybook {

/// What Daybook does by itself in a conversation. Every hook reads it afresh.
struct CaptureSettings
{
    static constexpr int MostPrompts = settings::ReminderPrompts.most;
    static constexpr int MostMinutes = settings::ReminderMinutes.most;

    /// No reminder and no capture anywhere. The brief and hints are still given.
    bool isPaused = settings::CapturePaused.defaultValue;
    bool givesBrief = settings::CaptureBrief.defaultValue;
    bool hasSafetyNet = settings::CaptureSafetyNet.defaultValue;
    int promptsPerReminder = settings::ReminderPrompts.defaultValue; ///< Zero never reminds by count.
    int minutesPerReminder = settings::ReminderMinutes.defaultValue; ///< Zero never reminds by time.
    QStringList excludedProjects;                                    ///< Nothing is stored or injected in these.
    /// Without it, hooks keep no command, no task list and no prompt but the goal.
    bool hasHandoff = settings::CaptureHandoff.defaultValue;
    bool hintsAtPrompts = settings::PromptHints.defaultValue;
    bool hintsAtFiles = settings::FileHints.defaultValue;
    bool hintsAtFailures = settings::FailureHints.defaultValue;

    static CaptureSettings load();
    Result<> save() const;

    bool excludes(const QString &project) const { return containsProject(excludedProjects, project); }
    void setExcluded(const QString &project, bool isExcluded);
    /// Whether anything may be captured in `project` now. The error says why not, and how to change that.
    Result<> checkCaptures(const QString &project) const;

    bool operator==(const CaptureSettings &) const = default;
};

} // namespace daybook
