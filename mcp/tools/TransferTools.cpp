#include "mcp/tools/TransferTools.h"

namespace daybook::mcp {

std::vector<Tool> transferTools()
{
    return {};
}

} // namespace daybook::mcp
