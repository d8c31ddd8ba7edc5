#pragma once

#include "core/base/Result.h"
#include "core/projects/Repository.h"
#include "core/records/Fields.h"

namespace daybook {

/// Where a client or a command was started. Nothing here runs git.
struct Workplace
{
    QString folder;
    std::optional<Repository> repository;
    QString project; ///< Empty outside a repository.

    /// Without its project, which Projects::locate() gives.
    static Workplace at(const QString &folder) { return {folder, Repository::containing(folder)}; }

    /// A path as people and agents give it, from the repository's root. It may be absolute, start from `folder`, have
    /// backslashes or end in a line number. Outside a repository, the root is that of the file's, else `folder`.
    Result<QString> pathFromRoot(const QString &given) const;
    /// The same for several, each once. Empty ones are dropped.
    Result<QStringList> pathsFromRoot(const QStringList &given) const;

    /// Fills in the branch and the commit of an entry of this project.
    void notePosition(Content &entry) const;
};

} // namespace daybook
