#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// Adds mcp and serve.
void addEndpointCommands(Command &root);

} // namespace daybook::cli
