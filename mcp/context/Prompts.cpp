#include "mcp/context/Prompts.h"

namespace daybook::mcp::prompts {

Json list()
{
    return {{"prompts", Json::array()}};
}

Result<Json> get(const Session & /*session*/, const QString &name, const Json & /*arguments*/)
{
    return Error{ErrorCode::Invalid, tr("There is no prompt %1.").arg(name)};
}

} // namespace daybook::mcp::prompts
