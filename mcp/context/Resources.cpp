#include "mcp/context/Resources.h"

namespace daybook::mcp::resources {

Json list()
{
    return {{"resources", Json::array()}};
}

Json templates()
{
    return {{"resourceTemplates", Json::array()}};
}

Result<Json> read(const Session & /*session*/, const QString &uri)
{
    return Error{ErrorCode::NotFound, tr("There is no resource %1.").arg(uri)};
}

} // namespace daybook::mcp::resources
