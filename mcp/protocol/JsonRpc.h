#pragma once

#include "core/base/Json.h"

/// JSON-RPC's envelopes, and the error codes that it and MCP define.
namespace daybook::mcp::rpc {

constexpr int ParseError = -32700;
constexpr int InvalidRequest = -32600;
constexpr int MethodNotFound = -32601;
constexpr int InvalidParams = -32602;
constexpr int InternalError = -32603;
constexpr int ServerFull = -32000;       ///< Daybook's own.
constexpr int ResourceNotFound = -32002; ///< Before 2026-07-28, which uses InvalidParams.
constexpr int HeaderMismatch = -32020;
constexpr int UnsupportedVersion = -32022;

inline Json success(const Json &id, Json result)
{
    return {{"jsonrpc", "2.0"}, {"id", id}, {"result", std::move(result)}};
}

inline Json failure(const Json &id, int code, const QString &message)
{
    return {{"jsonrpc", "2.0"}, {"id", id}, {"error", {{"code", code}, {"message", message}}}};
}

inline Json notification(const char *method, Json params)
{
    return {{"jsonrpc", "2.0"}, {"method", method}, {"params", std::move(params)}};
}

} // namespace daybook::mcp::rpc
