#pragma once

#include "mcp/tools/Session.h"

/// The results of the resources/ methods, without what the protocol revision adds.
namespace daybook::mcp::resources {

Json list();
Json templates();
/// Fails with ErrorCode::NotFound for a URI that names nothing the client may see.
Result<Json> read(const Session &session, const QString &uri);

} // namespace daybook::mcp::resources
