#pragma once

#include "core/connect/Connections.h"

/// Connects Claude Code through its own `plugin` commands. The plugin's files are built into the program and unpacked
/// as a local marketplace, so it works wherever the program is. A plugin from another marketplace source is left there,
/// but for Windows, where it cannot start.
namespace daybook::claudecode {

/// What Claude Code puts before the name of each of the plugin's tools.
constexpr QLatin1StringView ToolPrefix("mcp__plugin_daybook_db__");

ConnectionStatus status(const Launch &launch);
Result<Plan> planConnect(const Launch &launch, std::optional<bool> wantsAssistant);
Result<Plan> planDisconnect();

} // namespace daybook::claudecode
