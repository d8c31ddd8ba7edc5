#include "mcp/tools/Session.h"

#include "core/platform/Paths.h"
#include "core/projects/Projects.h"

namespace daybook::mcp {

Result<QString> Session::project() const
{
    return Projects(store, caller()).detect(folder);
}

QString Session::absolutePath(const QString &path) const
{
    return paths::expand(path, folder);
}

} // namespace daybook::mcp
