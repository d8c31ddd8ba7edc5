#include "core/projects/Workplace.h"

#include "core/base/Names.h"
#include "core/base/Text.h"
#include "core/platform/Paths.h"
#include "core/records/ContentChecks.h"

#include <QDir>
#include <QRegularExpression>

namespace daybook {

Result<QString> Workplace::pathFromRoot(const QString &given) const
{
    static const QRegularExpression lineNumber(uR"((:\d+([:-]\d+)?|#L\d+(-L?\d+)?)$)"_s);
    static const QRegularExpression drive(uR"(^[A-Za-z]:/)"_s);
    RETURN_IF_FAILED(checkStorable(given, tr("A file's path")));
    const QString here = paths::canonical(folder);
    QString root = repository ? repository->workTree : here;
    const QString typed = given.trimmed().replace(u'\\', u'/');

    const auto absolute = [&](const QString &path) {
        const bool isFromHere = path.startsWith(u"./") || path.startsWith(u"../")
                                || (!QFileInfo::exists(root + u'/' + path) && QFileInfo::exists(here + u'/' + path));
        return QDir::cleanPath(paths::expand(path, isFromHere ? here : root));
    };
    QString path = absolute(typed);
    if (!QFileInfo::exists(path))
        path = absolute(QString(typed).remove(lineNumber));
    // A link to a file is a file of the repository itself, so only the folders above it are followed.
    path = paths::canonicalPlace(path);

    // It may be in another worktree of this repository, even one below this.
    if (const auto its = Repository::containing(paths::existingFolderOf(path));
        its && (repository ? its->commonFolder == repository->commonFolder : QDir::isAbsolutePath(typed)))
        root = its->workTree;
    const QString relative = QDir(root).relativeFilePath(path);
    if (isRepositoryPath(relative) && !relative.contains(drive))
        return relative.normalized(QString::NormalizationForm_C);
    const QString problem = repository ? tr("\"%1\" is not a path inside the repository, which is at %2.")
                                       : tr("\"%1\" is not a path inside a repository, nor inside %2.");
    return Error{ErrorCode::Invalid, problem.arg(oneLine(given, 200), root)};
}

Result<QStringList> Workplace::pathsFromRoot(const QStringList &given) const
{
    RETURN_IF_FAILED(checkContent(Kind::Entry, {.files = given}, Field::Files));
    QStringList all;
    for (const QString &each : given) {
        if (each.trimmed().isEmpty())
            continue;
        const Result<QString> path = pathFromRoot(each);
        RETURN_IF_FAILED(path);
        all.append(*path);
    }
    all.removeDuplicates();
    return all;
}

void Workplace::notePosition(Content &entry) const
{
    if (!repository || !isSameProject(entry.project, project))
        return;
    entry.branch = shortened(repository->branch(), limits::NameCharacters);
    entry.commit = repository->commit();
}

} // namespace daybook
