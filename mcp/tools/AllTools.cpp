#include "mcp/tools/AllTools.h"

#include "mcp/tools/AnyKindTools.h"
#include "mcp/tools/JournalReadTools.h"
#include "mcp/tools/JournalWriteTools.h"
#include "mcp/tools/MemoryTools.h"
#include "mcp/tools/NoteTools.h"
#include "mcp/tools/TransferTools.h"

namespace daybook::mcp {

const std::vector<Tool> &allTools()
{
    static const std::vector<Tool> tools = [] {
        std::vector<Tool> all;
        for (const auto family :
             {anyKindTools, journalWriteTools, journalReadTools, transferTools, memoryTools, noteTools})
            std::ranges::move(family(), std::back_inserter(all));
        return all;
    }();
    return tools;
}

} // namespace daybook::mcp
