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
    /// The repository that git would clone from `path`, which may be a bare one.
    static std::optional<Repository> at(const QString &path);

    /// The folder that names the repository: its main checkout, or a bare repository without `.git`.
    QString home() const;
    /// Empty when HEAD is detached.
    QString branch() const;
    /// HEAD's full hash. Empty before the first commit.
    QString commit() const;
    /// The first commit that was made here, which may have been amended since. Empty in a clone.
    QString initialCommit() const;
    /// Where the history of a shallow clone is cut off.
    QStringList shallowCommits() const;
    /// Changes when a remote does, or when a shallow clone gets its whole history. Never empty.
    QString stamp() const;
};

/// Whether it is a whole hash, by SHA-1 or SHA-256, and so safe to hand to git.
bool isCommitHash(QStringView text);

} // namespace daybook
