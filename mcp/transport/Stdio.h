#pragma once

#include "mcp/protocol/Server.h"

#include <functional>

namespace daybook::mcp {

/// Serves stdin and stdout until stdin closes. `afterReply` runs each time that nothing is left to answer.
void serveStdio(Server &server, const std::function<void()> &afterReply);

} // namespace daybook::mcp
