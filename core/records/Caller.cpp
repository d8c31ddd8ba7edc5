#include "core/records/Caller.h"

namespace daybook {
namespace {

QString productCalling(const QString &itself)
{
    for (const auto &[name, product] :
         {std::pair("claude-code"_L1, "Claude Code"_L1), std::pair("codex-mcp-client"_L1, "Codex"_L1),
          std::pair("gemini-cli-mcp-client"_L1, "Gemini CLI"_L1)}) {
        if (itself == name)
            return product;
    }
    return itself;
}

} // namespace

QString Actor::displayName() const
{
    switch (role) {
    case Role::Window:
        return tr("You");
    case Role::CommandLine:
        return tr("Command line");
    case Role::Hook:
        return tr("Automatic capture");
    case Role::Import:
        return name.isEmpty() ? tr("Import") : tr("Import (%1)").arg(name);
    case Role::Agent:
        return name.isEmpty() ? tr("An MCP client") : productCalling(name);
    case Role::Outside:
        return tr("Another program");
    case Role::Other:
        return name.isEmpty() ? tr("A newer Daybook") : name;
    case Role::Merge:
        break;
    }
    return u"Daybook"_s;
}

} // namespace daybook
