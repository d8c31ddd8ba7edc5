#pragma once

#include "core/projects/RepositoryEvidence.h"
#include "core/storage/Connection.h"

namespace daybook {

/// What this store remembers of a checkout and its worktrees, so that git is asked only once. It is never synced.
struct Checkout
{
    QString stamp;      ///< Repository::stamp() when git was last asked. Empty if it never was.
    QStringList marks;  ///< All that it ever showed, so that it stays itself when its history is rewritten.
    QString ownCommit;  ///< RepositoryEvidence::oldestCommit when it was first seen.
    QString root;       ///< As in RepositoryEvidence.
    QString remoteName; ///< As in RepositoryEvidence.
    QString name;       ///< Its project when it was last used. Empty while it only borrows one.
    bool isNew = false; ///< Nothing was remembered of it.

    static Checkout load(Connection &sql, const Repository &repository);
    /// The main checkouts that save() was called for, and that are still there.
    static QList<Repository> known(Connection &sql);
    void save(Connection &sql, const Repository &repository) const;
    /// Adds the evidence, and what is remembered of its sources.
    void learn(Connection &sql, const RepositoryEvidence &evidence);

    /// With `ownCommit`, which identifies it although the next shallow clone will be cut off elsewhere.
    QStringList allMarks() const;
    /// What checkouts with any of its marks were last called here.
    QStringList namesOfMarks(Connection &sql) const;
};

} // namespace daybook
