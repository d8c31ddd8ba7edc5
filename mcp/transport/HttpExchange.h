#pragma once

#include "core/connect/HttpToken.h"
#include "core/wiring/WiredStore.h"
#include "mcp/http/Listener.h"
#include "mcp/protocol/Server.h"

namespace daybook::mcp {

/// MCP's Streamable HTTP on one connection. It keeps no session: each request carries all that is known of its client.
class HttpExchange final : public http::Handler
{
public:
    /// `afterUse` is called after each request that may have written.
    HttpExchange(const StoreOptions &options, const Clock &clock, std::function<void()> afterUse);

    std::optional<http::Response> refusalOf(const http::Request &head) override;
    http::Response answer(const http::Request &request) override;

private:
    http::Response streamOf(const Json &acknowledgement, const QByteArray &token);

    HttpToken m_token;
    WiredStore m_store;
    Server m_server;
    std::function<void()> m_afterUse;
};

} // namespace daybook::mcp
