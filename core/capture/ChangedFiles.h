#pragma once

#include "core/projects/Repository.h"
#include "core/time/Clock.h"

/// Asks git which files of a checkout have changed, as paths from its root. Neither writes to the repository.
namespace daybook::changedfiles {

/// Those that were written, moved or deleted in any of these periods, and differ from HEAD or were committed then.
/// Nothing if git gave no answer in time.
std::optional<QStringList> during(const Repository &repository, const QList<TimeRange> &periods,
                                  std::chrono::milliseconds timeout);

/// The tracked files that are not committed yet, then those that the branch changed. Empty if git is too slow.
QStringList inProgress(const Repository &repository);

/// Whether that is where all work ends up, so that it says nothing of the work in hand.
bool isMainBranch(const QString &branch);

} // namespace daybook::changedfiles
