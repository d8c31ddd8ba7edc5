#include "core/platform/Paths.h"

#include <QDir>

#include <unistd.h>

namespace daybook::paths {

QString real(const QString &path)
{
    return QFileInfo(path).canonicalFilePath();
}

QString forLibrary(const QString &path)
{
    return path;
}

// Without the variable QStandardPaths would make a folder in /tmp, where the window does not listen.
QString runtimeFolder()
{
    // MCP clients often pass on little more than HOME and PATH, so the variable's usual value is tried too.
    for (const QString &folder : {qEnvironmentVariable("XDG_RUNTIME_DIR"), u"/run/user/%1"_s.arg(geteuid())}) {
        const QFileInfo info(folder);
        if (info.isAbsolute() && info.isDir() && info.ownerId() == geteuid())
            return folder + u"/daybook"_s;
    }
    return stateFolder() + u"/run"_s;
}

} // namespace daybook::paths
