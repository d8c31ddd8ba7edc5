#pragma once

#include "mcp/tools/Tool.h"

namespace daybook::mcp {

/// Every tool, in the order of tools/list. Any thread may use them.
const std::vector<Tool> &allTools();

} // namespace daybook::mcp
