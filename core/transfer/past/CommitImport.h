#pragma once

#include "core/projects/Repository.h"
#include "core/transfer/past/Filing.h"

namespace daybook::past {

/// Files the history of the checkout's HEAD. git is asked for the files of only those commits that the store lacks, and
/// has ended before anything is written.
Result<> importCommits(const Filing::Request &request, const Repository &repository, ImportSummary &summary);

} // namespace daybook::past
