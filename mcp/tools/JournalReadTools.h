#pragma once

#include "mcp/tools/Tool.h"

namespace daybook::mcp {

/// The tools that find, list and count entries.
std::vector<Tool> journalReadTools();

} // namespace daybook::mcp
