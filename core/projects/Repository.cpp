#include "core/projects/Repository.h"

#include "core/platform/Paths.h"
#include "core/platform/StateFile.h"
#include "core/projects/RepositoryGit.h"

#include <QCryptographicHash>
#include <QDir>
#include <QThreadStorage>

namespace daybook {
namespace {

QString firstLineOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine(4096)).trimmed() : QString();
}

QString packedReference(const QString &commonFolder, const QString &name)
{
    // Branches come first in the file, which may go on with very many tags.
    QFile file(commonFolder + u"/packed-refs"_s);
    const QByteArray ending = ' ' + name.toUtf8();
    for (bool isOpen = file.open(QIODevice::ReadOnly); isOpen && !file.atEnd();) {
        if (const QByteArray line = file.readLine().trimmed(); line.endsWith(ending))
            return QString::fromLatin1(line.chopped(ending.size()));
    }
    return {};
}

QString canonical(const QString &base, const QString &path)
{
    return paths::real(QDir(base).absoluteFilePath(path));
}

std::optional<Repository> withGitFolder(const QString &workTree, QString gitFolder)
{
    // In a linked worktree or a submodule, .git is a file that points to the real one.
    if (const QString pointer = u"gitdir: "_s; QFileInfo(gitFolder).isFile())
        gitFolder = canonical(workTree, firstLineOf(gitFolder).mid(pointer.size()));
    if (gitFolder.isEmpty() || !QFileInfo::exists(gitFolder + u"/HEAD"_s))
        return std::nullopt;
    const QString common = firstLineOf(gitFolder + u"/commondir"_s);
    return Repository{workTree, gitFolder, common.isEmpty() ? gitFolder : canonical(gitFolder, common)};
}

/// What HEAD holds, for older programs, where references are in a reftable.
constexpr QLatin1StringView ReftableHead("ref: refs/heads/.invalid");

struct HeadPosition
{
    QString branch;
    QString commit;
};

/// Only git reads a reftable. It is asked again when the list of tables has changed, as it does with every reference.
HeadPosition reftablePosition(const Repository &repository)
{
    static QThreadStorage<std::pair<QByteArray, HeadPosition>> last;
    auto &[askedAt, position] = last.localData();
    const QByteArray state = repository.gitFolder.toUtf8()
                             + readStateFile(repository.gitFolder + u"/reftable/tables.list"_s)
                             + readStateFile(repository.commonFolder + u"/reftable/tables.list"_s);
    if (std::exchange(askedAt, state) != state) {
        const auto ask = [&repository](const QStringList &arguments) {
            return QString::fromUtf8(askGit(repository, arguments).value_or(QByteArray())).trimmed();
        };
        position = {ask({u"branch"_s, u"--show-current"_s}),
                    ask({u"rev-parse"_s, u"--quiet"_s, u"--verify"_s, u"HEAD"_s})};
    }
    return position;
}

} // namespace

std::optional<Repository> Repository::containing(const QString &folder)
{
    const QString start = paths::real(folder);
    if (start.isEmpty())
        return std::nullopt;
    QDir here(start);
    do {
        if (auto repository = withGitFolder(here.path(), here.filePath(u".git"_s)))
            return repository;
    } while (here.cdUp());
    return std::nullopt;
}

std::optional<Repository> Repository::at(const QString &path)
{
    for (const QString &spelling : {path, QString(path + u".git"_s)}) {
        const QString folder = paths::real(spelling);
        if (!QFileInfo(folder).isDir())
            continue;
        for (const QString &gitFolder : {QDir(folder).filePath(u".git"_s), folder}) {
            if (auto repository = withGitFolder(folder, gitFolder))
                return repository;
        }
    }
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
    if (head == ReftableHead)
        return reftablePosition(*this).branch;
    return head.startsWith(prefix) ? head.mid(prefix.size()) : QString();
}

QString Repository::commit() const
{
    constexpr int MostSteps = 5;
    const QString prefix = u"ref: "_s;
    QString value = firstLineOf(gitFolder + u"/HEAD"_s);
    if (value == ReftableHead)
        return reftablePosition(*this).commit;
    for (int step = 0; step < MostSteps && value.startsWith(prefix + u"refs/"_s); ++step) {
        const QString name = value.mid(prefix.size());
        value = firstLineOf(commonFolder + u'/' + name);
        if (value.isEmpty())
            value = packedReference(commonFolder, name);
    }
    return isCommitHash(value) ? value : QString();
}

bool isCommitHash(QStringView text)
{
    const auto isHex = [](QChar unit) { return (unit >= u'0' && unit <= u'9') || (unit >= u'a' && unit <= u'f'); };
    return (text.size() == 40 || text.size() == 64) && std::ranges::all_of(text, isHex);
}

QString Repository::initialCommit() const
{
    const QString oldest = firstLineOf(commonFolder + u"/logs/HEAD"_s);
    return oldest.contains(u"\tcommit (initial)") ? oldest.section(u' ', 1, 1) : QString();
}

QStringList Repository::shallowCommits() const
{
    return QString::fromLatin1(readStateFile(commonFolder + u"/shallow"_s)).split(u'\n', Qt::SkipEmptyParts);
}

QString Repository::stamp() const
{
    // Not the file's time: git rewrites it for every new branch. Hashed, because an address may hold a password.
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QByteArray &line : readStateFile(commonFolder + u"/config"_s).split('\n')) {
        if (line.trimmed().startsWith("url"))
            hash.addData(line);
    }
    return QString::fromLatin1(hash.result().toHex().left(16))
           + (QFileInfo::exists(commonFolder + u"/shallow"_s) ? u" shallow"_s : QString());
}

} // namespace daybook
