#include "core/records/Caller.h"

namespace daybook {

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
        return name == u"claude-code" ? u"Claude Code"_s : name.isEmpty() ? tr("An MCP client") : name;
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
