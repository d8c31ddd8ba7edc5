#include "core/projects/RepositoryGit.h"

#include "core/platform/Processes.h"

#include <QProcess>

namespace daybook {

bool startGit(QProcess &git, const Repository &repository, const QStringList &arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Inside another repository's git hook, these point there.
    for (const QString &name : environment.keys()) {
        if (name.startsWith(u"GIT_") && name != u"GIT_EXEC_PATH" && !name.startsWith(u"GIT_CONFIG_"))
            environment.remove(name);
    }
    // A partial clone fetches what it lacks, with a command that its configuration names.
    environment.insert(u"GIT_NO_LAZY_FETCH"_s, u"1"_s);
    environment.insert(u"GIT_ALLOW_PROTOCOL"_s, u"none"_s);
    environment.insert(u"GIT_OPTIONAL_LOCKS"_s, u"0"_s);
    environment.insert(u"GIT_FLUSH"_s, u"0"_s);
    environment.insert(u"LC_ALL"_s, u"C"_s);

    git.setProcessEnvironment(environment);
    git.setWorkingDirectory(repository.workTree.isEmpty() ? repository.gitFolder : repository.workTree);
    return processes::startGit(git, QStringList{u"--no-pager"_s, u"--no-replace-objects"_s, u"--git-dir"_s,
                                                repository.gitFolder, u"-c"_s, u"core.fsmonitor="_s, u"-c"_s,
                                                u"core.hooksPath="_s + QProcess::nullDevice()}
                                        + arguments);
}

std::optional<QByteArray> askGit(const Repository &repository, const QStringList &arguments, const QByteArray &input,
                                 std::chrono::milliseconds timeout)
{
    QProcess git;
    git.setStandardErrorFile(QProcess::nullDevice());
    if (!startGit(git, repository, arguments))
        return std::nullopt;
    git.write(input);
    git.closeWriteChannel();
    if (git.waitForFinished(int(timeout.count())))
        return git.exitStatus() == QProcess::NormalExit && git.exitCode() == 0 ? std::optional(git.readAll())
                                                                               : std::nullopt;
    git.kill();
    git.waitForFinished();
    return std::nullopt;
}

} // namespace daybook
