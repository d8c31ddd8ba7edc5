#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// confirm, suggestions.
void addReviewCommands(Command &root);

} // namespace daybook::cli
