#pragma once

#include "mcp/tools/Session.h"

/// The results of the prompts/ methods, without what the protocol revision adds.
namespace daybook::mcp::prompts {

Json list();
/// Fails with ErrorCode::Invalid for an unknown name or a bad argument.
Result<Json> get(const Session &session, const QString &name, const Json &arguments);

} // namespace daybook::mcp::prompts
