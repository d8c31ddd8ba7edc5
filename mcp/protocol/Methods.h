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
Json serverDescription(bool sendsNotices);
Json serverInfo();

/// The error for a request that names a revision which Daybook does not speak.
Json unsupportedVersion(const Json &id, const std::string &version);

} // namespace daybook::mcp
