#pragma once

#include "mcp/tools/Tool.h"

namespace daybook::mcp {

/// note_add, note_list and note_remove.
std::vector<Tool> noteTools();

} // namespace daybook::mcp
