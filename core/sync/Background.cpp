#include "core/sync/Background.h"

#include "core/platform/Paths.h"
#include "core/sync/Choices.h"

#include <QDir>
#include <QProcess>

namespace daybook::sync {

bool startInBackground(Store &store)
{
    if (!hasRemote(store).value_or(false))
        return false;

    QProcess process;
    process.setProgram(paths::ownProgram());
    process.setArguments({u"sync"_s, u"--background"_s, u"--db"_s, store.path()});
    process.setWorkingDirectory(QDir::rootPath());
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    return process.startDetached();
}

} // namespace daybook::sync
