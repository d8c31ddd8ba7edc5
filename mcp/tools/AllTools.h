#pragma once

#include "mcp/tools/Tool.h"

namespace daybook::mcp {

/// Every tool, in the order of tools/list. Any thread may use them.
const std::vector<Tool> &allTools();
/// Whether tools/list gives it. One that is not listed can still be called.
bool isListed(const Tool &tool, ToolSet set);

} // namespace daybook::mcp
