#pragma once

#include "core/base/Json.h"

#include <algorithm>
#include <array>

/// The revisions of MCP that Daybook speaks.
namespace daybook::mcp::revisions {

/// The one without a handshake: each request names it.
constexpr std::string_view Stateless = "2026-07-28";
constexpr std::string_view NewestHandshake = "2025-11-25";
constexpr std::string_view Batching = "2025-03-26";
constexpr std::array<std::string_view, 5> All{Stateless, NewestHandshake, "2025-06-18", Batching, "2024-11-05"};

inline bool isSupported(std::string_view version)
{
    return std::ranges::find(All, version) != All.end();
}

/// What a request's `_meta` says under one of the protocol's own keys, such as `clientInfo`.
inline const Json &metaOf(const Json &params, const char *key)
{
    const std::string whole = std::string("io.modelcontextprotocol/") + key;
    return member(member(params, "_meta"), whole);
}

/// Empty if the request names none.
inline std::string namedBy(const Json &params)
{
    return textMember(member(params, "_meta"), "io.modelcontextprotocol/protocolVersion").toStdString();
}

} // namespace daybook::mcp::revisions
