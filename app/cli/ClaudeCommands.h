#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// Adds hook, brief, capture, connect, disconnect and doctor.
void addClaudeCommands(Command &root);

} // namespace daybook::cli
