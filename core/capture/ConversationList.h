#pragma once

#include "core/receipts/Receipts.h"

namespace daybook {

/// A conversation as the person sees it.
struct ListedConversation
{
    Receipt receipt;
    /// What it was asked to do while the hooks still keep that, and then the first entry that it wrote. May be empty.
    QString task;
    bool isRunning = false;
};

/// The last active first.
Result<Page<ListedConversation>> listConversations(Store &store, const Caller &caller, Slice slice);

} // namespace daybook
