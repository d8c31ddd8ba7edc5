#pragma once

#include "core/connect/Client.h"

namespace daybook {

/// Starts the MCP server as a client would, shakes hands and lists its tools. If the store exists, it reads from that
/// through a tool too. Returns the number of tools.
Result<qsizetype> mcpRoundTrip(const Launch &launch);

} // namespace daybook
