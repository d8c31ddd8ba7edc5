#pragma once

#include "core/records/Transaction.h"

namespace daybook {

/// Makes the records agree with what other programs wrote to claude-journal-mcp's table. Adopting that tool's file is
/// the same, with every row new.
void takeOutsideEdits(Transaction &tx, const Task &task = {});

} // namespace daybook
