#pragma once

#include "core/transfer/past/Filing.h"

#include <QFileInfo>

namespace daybook::past {

struct ConversationSource
{
    QFileInfoList files;
    /// Nobody asked for this very import: it brings back nothing that was undone, and no task from before this time.
    std::optional<Instant> followsFrom;
};

/// Reads the files that changed since they were last imported, without holding any lock, and then files their tasks.
Result<> importConversations(Filing::Request request, const ConversationSource &source, ImportSummary &summary);

} // namespace daybook::past
