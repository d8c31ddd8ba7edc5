#pragma once

#include "core/base/Strings.h"

#include <optional>

namespace daybook {

/// A git repository, found by reading its files.
struct Repository
{
    QString workTree;     ///< The top of the checkout that holds the folder.
    QString gitFolder;    ///< That checkout's own, with its HEAD.
    QString commonFolder; ///< The one that linked worktrees share.

    /// The repository that `folder` is in, if any.
    static std::optional<Repository> containing(const QString &folder);

    /// The folder that names the repository: its main checkout, or a bare repository without `.git`.
    QString home() const;
    /// Empty when HEAD is detached.
    QString branch() const;
    /// Runs git. Empty if there is no commit yet, or no git.
    QString rootCommit() const;
};

} // namespace daybook
