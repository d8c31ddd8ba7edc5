#include "mcp/tools/AllTools.h"

#include "mcp/tools/AnyKindTools.h"
#include "mcp/tools/JournalReadTools.h"
#include "mcp/tools/JournalWriteTools.h"
#include "mcp/tools/MemoryTools.h"
#include "mcp/tools/NoteTools.h"
#include "mcp/tools/TransferTools.h"

#include <array>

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

bool isListed(const Tool &tool, ToolSet set)
{
    static constexpr std::array<std::string_view, 8> Daily{"recall",     "journal_add", "journal_edit",  "journal_get",
                                                           "add_memory", "read_memory", "list_children", "edit_memory"};
    return set == ToolSet::All || std::ranges::find(Daily, tool.name) != Daily.end();
}

} // namespace daybook::mcp
