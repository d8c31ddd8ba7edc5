#include "core/settings/StorePath.h"

#include "core/platform/Paths.h"
#include "core/platform/Variables.h"
#include "core/settings/SettingsFile.h"

#include <QFileInfo>

namespace daybook::settings {

QString storePath(const QString &requested)
{
    QString path = requested.isEmpty() ? qEnvironmentVariable("JOURNAL_DB_PATH") : requested;
    if (path.isEmpty() && QFileInfo::exists(paths::configFile()))
        path = SettingsFile().get(StorePath);
    if (const QString filled = paths::withVariables(path); filled != path) {
        // An earlier release took the variable for a folder's name, and may have put a store there.
        const QFileInfo literal(path);
        const bool isOnlyLiteral = literal.isFile() && !QFileInfo::exists(paths::expand(filled));
        path = isOnlyLiteral ? literal.absoluteFilePath() : filled;
    }
    // Every process must name the file alike, or they would take different locks.
    return paths::canonical(path.isEmpty() ? StorePath.defaultValue : path);
}

Result<> setDefaultStore(const QString &path)
{
    SettingsFile file;
    file.set(StorePath, paths::expand(path));
    return file.save();
}

} // namespace daybook::settings
