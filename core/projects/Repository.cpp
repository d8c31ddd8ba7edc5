#include "core/projects/Repository.h"

#include <QDir>
#include <QProcess>

namespace daybook {
namespace {

constexpr int GitTimeoutMs = 20'000;

QString firstLineOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine(4096)).trimmed() : QString();
}

QString canonical(const QString &base, const QString &path)
{
    return QFileInfo(QDir(base), path).canonicalFilePath();
}

} // namespace

std::optional<Repository> Repository::containing(const QString &folder)
{
    const QString start = QFileInfo(folder).canonicalFilePath();
    if (start.isEmpty())
        return std::nullopt;
    QDir here(start);
    do {
        QString gitFolder = here.filePath(u".git"_s);
        // In a linked worktree or a submodule, .git is a file that points to the real one.
        if (const QString pointer = u"gitdir: "_s; QFileInfo(gitFolder).isFile())
            gitFolder = canonical(here.path(), firstLineOf(gitFolder).mid(pointer.size()));
        if (!gitFolder.isEmpty() && QFileInfo::exists(gitFolder + u"/HEAD"_s)) {
            const QString common = firstLineOf(gitFolder + u"/commondir"_s);
            return Repository{here.path(), gitFolder, common.isEmpty() ? gitFolder : canonical(gitFolder, common)};
        }
    } while (here.cdUp());
    return std::nullopt;
}

QString Repository::home() const
{
    if (gitFolder == commonFolder)
        return workTree;
    const QFileInfo common(commonFolder);
    if (common.fileName().startsWith(u'.')) // .git, or .bare beside its worktrees
        return common.path();
    return commonFolder.endsWith(u".git") ? commonFolder.chopped(4) : commonFolder;
}

QString Repository::branch() const
{
    const QString prefix = u"ref: refs/heads/"_s;
    const QString head = firstLineOf(gitFolder + u"/HEAD"_s);
    return head.startsWith(prefix) ? head.mid(prefix.size()) : QString();
}

QString Repository::rootCommit() const
{
    QProcess git;
    git.setStandardInputFile(QProcess::nullDevice());
    git.start(u"git"_s, {u"--git-dir"_s, commonFolder, u"rev-list"_s, u"--max-parents=0"_s, u"--first-parent"_s,
                         u"HEAD"_s, u"--"_s});
    if (!git.waitForFinished(GitTimeoutMs) || git.exitCode() != 0)
        return {};
    return QString::fromLatin1(git.readLine().trimmed());
}

} // namespace daybook
