#pragma once

#include "core/records/Records.h"

namespace daybook {

/// Gives git repositories their project names. The names are records, so they sync.
class Projects
{
public:
    Projects(Store &store, Caller caller) : m_store(store), m_caller(std::move(caller)) {}

    /// The project of the repository that `folder` is in, or empty outside one. It is the repository's folder name,
    /// made longer if a repository with another root commit has that name. Only a repository's first use runs git and
    /// writes to the store.
    Result<QString> detect(const QString &folder);

    /// Every repository that has a name, as records of Kind::Project.
    Result<QList<Record>> repositories() const;
    /// Names the project for what is written from now on. Journal::renameProject() takes earlier records along.
    Result<Changed> rename(RecordId repository, const QString &name);

private:
    Store &m_store;
    Caller m_caller;
};

} // namespace daybook
