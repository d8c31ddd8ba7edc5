#include "mcp/protocol/Session.h"

#include "core/base/Paths.h"
#include "core/projects/Projects.h"

#include <QDir>

namespace daybook::mcp {

Result<QString> Session::project() const
{
    return Projects(store, caller()).detect(folder);
}

QString Session::absolutePath(const QString &path) const
{
    return paths::expand(path == u'~' || path.startsWith(u"~/") ? path : QDir(folder).filePath(path));
}

} // namespace daybook::mcp
