#pragma once

#include "mcp/tools/Tool.h"

namespace daybook::mcp {

/// The tools that add, edit and delete entries.
std::vector<Tool> journalWriteTools();

} // namespace daybook::mcp
