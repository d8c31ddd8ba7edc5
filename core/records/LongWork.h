#pragma once

#include "core/records/Record.h"
#include "core/storage/Connection.h"

/// The `long_work` table. Its one row says that a piece of work is spread over several transactions, and what has to
/// be done if its process turns out to have died.
namespace daybook::longwork {

/// The numbers are part of the store's format.
enum class Stage {
    Staging = 0,   ///< It counts wholly or not at all. Nobody sees the records that it adds, and it can be rolled back.
    Finishing = 1, ///< What it has written counts, and whoever finds it cut off does the rest.
    CatchingUp = 2, ///< The same, but records or the index are behind claude-journal-mcp's table, so readers wait.
};

struct Pending
{
    BatchId batch = 0;
    Stage stage = Stage::Staging;
    // The lowest ids that it can have written.
    RecordId firstRecord = 0;
    qint64 firstRevision = 0;
    ChangeId firstChange = 0;
};

std::optional<Pending> pending(Connection &sql);
/// Call it only with Database's turn, and when nothing is pending. `change` is what the work has logged already.
Pending begin(Connection &sql, Stage stage, ChangeId change = 0);
/// From Stage::Staging on to Stage::Finishing: everything that was staged is there for all, at once.
void publish(Connection &sql);
void end(Connection &sql);

/// SQL for a column of the row, which is NULL unless that is in Stage::Staging.
std::string whileStaging(std::string_view column);

} // namespace daybook::longwork
