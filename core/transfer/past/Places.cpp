#include "core/transfer/past/Places.h"

#include "core/platform/Paths.h"
#include "core/projects/Naming.h"
#include "core/projects/ProjectRecords.h"
#include "core/projects/Projects.h"
#include "core/records/ContentChecks.h"
#include "core/sync/Settings.h"
#include "core/transfer/past/Prose.h"

#include <QDir>
#include <QRegularExpression>

namespace daybook::past {
namespace {

/// Claude Code makes its worktrees inside the checkout, and removes them afterwards.
QString outOfWorktree(QString path)
{
    static const QRegularExpression worktree(uR"(/\.claude/worktrees/[^/]+)"_s);
    return path.remove(worktree);
}

/// A folder that is gone may have been in a repository that is not. One in the home folder holds only settings.
std::optional<Repository> repositoryAround(const QString &folder)
{
    QString existing = folder;
    while (existing.size() > 1 && !QFileInfo::exists(existing))
        existing = QFileInfo(existing).path();
    const auto repository = QDir::isAbsolutePath(existing) ? Repository::containing(existing) : std::nullopt;
    const bool isByChance = repository && existing != folder && repository->workTree == paths::canonical(u"~"_s);
    return isByChance ? std::nullopt : repository;
}

/// Without a repository to ask, any folder on the way may be the project that has opted out.
QString optedOutOnPath(const QString &folder, const QStringList &projects)
{
    const QString path = folder + u'/';
    const auto found = std::ranges::find_if(projects, [&path](const QString &project) {
        return projectKey(path).contains(projectKey(u'/' + project + u'/'));
    });
    return found == projects.end() ? QString() : *found;
}

} // namespace

QStringList Place::relative(const QStringList &paths) const
{
    QStringList found;
    for (const QString &given : folder.isEmpty() ? QStringList() : paths) {
        const QString path = outOfWorktree(given);
        const QString below = !workTree.isEmpty() && path.startsWith(workTree + u'/')
                                  ? path.mid(workTree.size() + 1)
                                  : QDir::cleanPath(u"./"_s + inside + u'/' + QDir(folder).relativeFilePath(path));
        // From the home folder, a client's own memories and plans would be inside.
        if (isRepositoryPath(below) && !path.contains(u"/.claude/projects/") && !path.contains(u"/.claude/plans/"))
            found << safeText(below, limits::NameCharacters);
    }
    return found;
}

Result<Place> Places::at(const QString &folder, bool wasRepository)
{
    if (const auto known = m_places.constFind({folder, wasRepository}); known != m_places.cend())
        return *known;
    Place place{.folder = outOfWorktree(folder)};
    if (const auto repository = repositoryAround(place.folder)) {
        const Result<QString> project =
            m_isPreview ? expectedProject(*repository) : Projects(m_store, m_caller).detect(repository->workTree);
        RETURN_IF_FAILED(project);
        place.project = *project;
        place.workTree = repository->workTree;
        place.inside = QDir(place.workTree).relativeFilePath(paths::canonical(place.folder));
    } else {
        const auto unsynced =
            m_store.readSettings([](Connection &sql) -> Result<QStringList> { return sync::excludedProjects(sql); });
        RETURN_IF_FAILED(unsynced);
        place.project = optedOutOnPath(place.folder, *unsynced);
        if (place.project.isEmpty() && (wasRepository || !QFileInfo::exists(place.folder)))
            place.project = safeText(QFileInfo(place.folder).fileName(), limits::NameCharacters);
    }
    return *m_places.insert({folder, wasRepository}, place);
}

Result<QString> Places::excludedProjectAt(const QString &folder)
{
    if (m_capture.excludedProjects.isEmpty() || m_excluded.contains(folder))
        return m_excluded.value(folder);
    const auto repository = repositoryAround(folder);
    Result<QString> project = QString();
    if (repository)
        project = expectedProject(*repository);
    RETURN_IF_FAILED(project);
    if (!m_capture.excludes(*project))
        project =
            repository && QFileInfo::exists(folder) ? QString() : optedOutOnPath(folder, m_capture.excludedProjects);
    return *m_excluded.insert(folder, *project);
}

/// What Projects::detect() would say.
Result<QString> Places::expectedProject(const Repository &repository)
{
    if (const auto known = m_expected.constFind(repository.commonFolder); known != m_expected.cend())
        return *known;
    const auto project = m_store.readSettings([&repository](Connection &sql) -> Result<QString> {
        Checkout checkout = Checkout::load(sql, repository);
        if (checkout.stamp != repository.stamp())
            checkout.learn(sql, RepositoryEvidence::of(repository, ProjectRecords(sql).marks()));
        return Naming::of(sql, checkout, repository.home()).project;
    });
    RETURN_IF_FAILED(project);
    return *m_expected.insert(repository.commonFolder, *project);
}

} // namespace daybook::past
