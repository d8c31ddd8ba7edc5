#include "core/transfer/past/GitProgram.h"

#include "core/platform/Processes.h"
#include "core/storage/StorageFailure.h"
#include "core/transfer/past/Prose.h"

#include <QProcess>
#include <QScopeGuard>

namespace daybook::past {
namespace {

QProcessEnvironment readingEnvironment()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : environment.keys()) {
        if (name.startsWith(u"GIT_") && name != u"GIT_EXEC_PATH")
            environment.remove(name);
    }
    // A partial clone fetches what it lacks, with a command that its configuration names.
    environment.insert(u"GIT_NO_LAZY_FETCH"_s, u"1"_s);
    environment.insert(u"GIT_ALLOW_PROTOCOL"_s, u"none"_s);
    environment.insert(u"GIT_OPTIONAL_LOCKS"_s, u"0"_s);
    environment.insert(u"GIT_FLUSH"_s, u"0"_s);
    environment.insert(u"LC_ALL"_s, u"C"_s);
    return environment;
}

} // namespace

void readFromGit(const Repository &repository, const QStringList &arguments, const Task &task, Spool &output,
                 const QByteArray &input)
{
    constexpr int WaitMilliseconds = 50;
    QProcess git;
    git.setProcessEnvironment(readingEnvironment());
    git.setWorkingDirectory(repository.gitFolder);
    processes::isolate(git);
    git.start(u"git"_s,
              QStringList{u"--no-pager"_s, u"--no-replace-objects"_s, u"--git-dir"_s, repository.gitFolder, u"-c"_s,
                          u"core.fsmonitor=false"_s, u"-c"_s, u"core.hooksPath="_s + QProcess::nullDevice()}
                  + arguments);
    if (!git.waitForStarted())
        throw StorageFailure{{ErrorCode::Unavailable, tr("The git program could not be started. Install git.")}};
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
