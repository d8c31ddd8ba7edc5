#pragma once

#include "mcp/tools/Session.h"

namespace daybook::mcp {

/// A request that every protocol revision has.
struct Method
{
    std::string_view name;
    /// For whom a client may cache the result: "public" or "private". Null if it is not cacheable.
    const char *cacheScope = nullptr;
    Result<Json> (*handle)(const Session &session, const Json &params) = nullptr;
};

/// Null if there is none of that name.
const Method *findMethod(std::string_view name);

/// `capabilities` and `instructions`, as both `initialize` and `server/discover` give them.
Json serverDescription();
Json serverInfo();

} // namespace daybook::mcp
