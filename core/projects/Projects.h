#pragma once

#include "core/projects/Workplace.h"
#include "core/records/Records.h"

namespace daybook {

/// Gives git repositories their project names. The names are records, so they sync.
class Projects
{
public:
    Projects(Store &store, Caller caller) : m_store(store), m_caller(std::move(caller)) {}

    /// The project of the repository that `folder` is in, or empty outside one. All clones, forks and worktrees of
    /// a repository share it. Git runs only for a checkout that is new, has another remote or is no longer shallow, and
    /// nothing is written unless that is so or its name has changed.
    Result<QString> detect(const QString &folder);
    /// The same, with the repository.
    Result<Workplace> locate(const QString &folder);

    /// The main checkouts that Daybook was used in on this machine and that are still there, the last used first.
    Result<QList<Workplace>> checkouts() const;
    /// The folder of the first of those that has this project, or empty.
    QString folderOf(const QString &project) const;

    /// A record of Kind::Project for each name of each repository, by name. Its body is the first commit, or empty if
    /// only shallow clones were seen.
    Result<QList<Record>> repositories() const;
    /// Names the project for what is written from now on. Journal::renameProject() takes earlier records along.
    Result<Changed> rename(RecordId repository, const QString &name);

private:
    Result<QString> projectOf(const Repository &repository);

    Store &m_store;
    Caller m_caller;
};

} // namespace daybook
