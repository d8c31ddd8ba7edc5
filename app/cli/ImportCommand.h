#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

void addImportCommand(Command &root);

/// Tells of the conversations and git history that have yet to be imported, if there are any.
void offerPast(const Context &context);

} // namespace daybook::cli
