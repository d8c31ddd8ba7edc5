#include "core/projects/RepositoryGit.h"

#include <QProcess>

namespace daybook {

std::optional<QByteArray> askGit(const Repository &repository, const QStringList &arguments, const QByteArray &input,
                                 std::chrono::milliseconds timeout)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Set when Daybook is started from inside another repository's git hook.
    for (const char *name : {"GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY"})
        environment.remove(QString::fromLatin1(name));
    environment.insert(u"GIT_ALLOW_PROTOCOL"_s, u"none"_s); // A partial clone would fetch what it lacks.
    environment.insert(u"GIT_NO_LAZY_FETCH"_s, u"1"_s);

    QProcess git;
    git.setProcessEnvironment(environment);
    git.setWorkingDirectory(repository.workTree);
    git.setStandardErrorFile(QProcess::nullDevice());
    git.start(u"git"_s, QStringList{u"--no-replace-objects"_s, u"-c"_s, u"core.fsmonitor="_s, u"--git-dir"_s,
                                    repository.gitFolder}
                            + arguments);
    if (!git.waitForStarted())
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
