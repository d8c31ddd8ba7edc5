#pragma once

namespace daybook::mcp {

/// Catches SIGINT, SIGTERM and SIGHUP from its construction on, so that a server can remove its socket as it ends.
class StopSignal
{
public:
    StopSignal();
    void wait() const;
};

} // namespace daybook::mcp
