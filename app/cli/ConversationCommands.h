#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// conversations.
void addConversationCommands(Command &root);

/// What `undo --conversation` does.
Result<> revertConversation(const Context &context, const QString &id);

} // namespace daybook::cli
