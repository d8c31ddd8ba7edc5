#pragma once

#include "mcp/tools/Tool.h"

namespace daybook::mcp {

/// The tools for the tree of memories, which reply with JSON.
std::vector<Tool> memoryTools();

} // namespace daybook::mcp
