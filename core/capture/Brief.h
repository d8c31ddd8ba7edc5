#pragma once

#include "core/records/Store.h"

namespace daybook {

/// The brief's greatest length in UTF-16 units, with a final line feed.
constexpr qsizetype BriefLength = 4'000;

struct BriefRequest
{
    QString project; ///< Empty stands for records that have none.
    QString folder;  ///< In the checkout whose branch and changed files count, if any do.
    QString handoff;
};

/// Text for the model, framed as stored data. It is empty when there is nothing to tell.
struct Told
{
    QString text;
    QList<Record> records; ///< Those that it names. None is private or replaced.
};

/// What a new conversation should know about a project, a line for each record: the handoff, preferences, pinned and
/// confirmed records, open work, what bears on the branch, the latest entries, notes, and the top of the memory tree.
Result<Told> projectBrief(Store &store, const BriefRequest &request);

/// What a subagent should know: the preferences and pinned records.
Result<Told> subagentBrief(Store &store, const QString &project);

} // namespace daybook
