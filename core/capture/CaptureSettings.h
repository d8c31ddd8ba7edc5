#pragma once

#include "core/base/Result.h"

namespace daybook {

/// What Daybook does by itself in a Claude Code conversation. Kept in paths::configFile(); every hook reads it afresh.
struct CaptureSettings
{
    static constexpr int MostPrompts = 1'000;
    static constexpr int MostMinutes = 24 * 60;

    bool isPaused = false; ///< No reminder and no capture anywhere. The brief is still given.
    bool givesBrief = true;
    bool hasSafetyNet = true;
    int promptsPerReminder = 3;   ///< Zero never reminds by count.
    int minutesPerReminder = 30;  ///< Zero never reminds by time.
    QStringList excludedProjects; ///< Nothing is stored or injected in these.

    static CaptureSettings load();
    Result<> save() const;

    bool excludes(const QString &project) const { return excludedProjects.contains(project); }
    void setExcluded(const QString &project, bool isExcluded);
    /// Whether anything may be captured in `project` now. The error says why not, and how to change that.
    Result<> checkCaptures(const QString &project) const;

    bool operator==(const CaptureSettings &) const = default;
};

} // namespace daybook
