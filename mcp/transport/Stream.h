#pragma once

#include "mcp/protocol/Server.h"

#include <functional>

namespace daybook::mcp {

/// Bytes to and from one client, as standard input and output or a socket carry them.
struct Stream
{
    std::function<std::string()> read;
    std::function<bool(std::chrono::milliseconds)> awaitInput;
    std::function<bool(std::string_view)> write;

    /// Waits for the client's next bytes, and meanwhile sends what `server` has to say by itself. Empty means that the
    /// client has finished, or is gone.
    std::string readFor(Server &server) const
    {
        while (server.patience() && !awaitInput(server.patience().value_or(0ms))) {
            if (!write(server.whenIdle()))
                return {};
        }
        return read();
    }
};

} // namespace daybook::mcp
