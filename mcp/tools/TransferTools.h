#pragma once

#include "mcp/tools/Tool.h"

namespace daybook::mcp {

/// journal_import and journal_export.
std::vector<Tool> transferTools();

} // namespace daybook::mcp
