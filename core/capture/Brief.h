#pragma once

#include "core/records/Store.h"

namespace daybook {

/// The brief's greatest length in UTF-16 units, with a final line feed.
constexpr qsizetype BriefLength = 4'000;

/// What a new conversation should know about a project: pinned records, the latest entries, notes and the top of the
/// memory tree, one line each and framed as stored data. An empty `project` stands for records that have none.
/// The brief is empty when there is nothing to tell, and never shows a private record.
Result<QString> projectBrief(Store &store, const QString &project);

} // namespace daybook
