#pragma once

#include "mcp/tools/Tool.h"

namespace daybook::mcp {

/// recall and undo, which work on entries, memories and notes alike.
std::vector<Tool> anyKindTools();

} // namespace daybook::mcp
