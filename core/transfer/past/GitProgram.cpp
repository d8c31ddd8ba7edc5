#include "core/transfer/past/GitProgram.h"

#include "core/platform/Processes.h"
#include "core/projects/RepositoryGit.h"
#include "core/storage/StorageFailure.h"
#include "core/transfer/past/Prose.h"

#include <QProcess>
#include <QScopeGuard>

namespace daybook::past {

void readFromGit(const Repository &repository, const QStringList &arguments, const Task &task, Spool &output,
                 const QByteArray &input)
{
    constexpr int WaitMilliseconds = 50;
    QProcess git;
    processes::isolate(git);
    if (!startGit(git, repository, arguments))
        throw StorageFailure{
            {ErrorCode::Unavailable, tr("The git program could not be started. %1").arg(processes::adviceOnGit())}};
    const auto end = qScopeGuard([&git] {
        if (git.state() != QProcess::NotRunning)
            processes::endGroup(git);
    });
    git.write(input);
    git.closeWriteChannel();
    for (bool isRunning = true; isRunning; output.append(git.readAllStandardOutput())) {
        task.checkStop();
        git.waitForFinished(WaitMilliseconds);
        isRunning = git.state() != QProcess::NotRunning;
    }
    if (git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0) {
        const QString complaint = safeText(QString::fromUtf8(git.readAllStandardError()).simplified(), 400);
        throw StorageFailure{{ErrorCode::Unavailable, tr("git cannot read its history: %1").arg(complaint)}};
    }
}

} // namespace daybook::past
