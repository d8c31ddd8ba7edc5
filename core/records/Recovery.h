#pragma once

#include "core/records/Store.h"

namespace daybook {

/// Brings the row of `long_work` to its end, whoever left it, and takes in outside edits however many they are. Call it
/// with Database's turn. It pauses, and what it has done stays if it is stopped.
Result<> recover(Store &store, const Task &task);

/// Takes in outside edits in one transaction.
Result<> takeInEdits(Store &store);

/// Inside a transaction that upgrades the store, says what recover() has to do afterwards.
struct CatchUp
{
    bool adopts = false;   ///< The outside edits are claude-journal-mcp's whole file.
    bool compacts = false; ///< Much of the file has become free.
};
void beginCatchingUp(Connection &sql, const CatchUp &work);

} // namespace daybook
