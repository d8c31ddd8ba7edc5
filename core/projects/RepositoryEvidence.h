#pragma once

#include "core/projects/Repository.h"

#include <QSet>

namespace daybook {

/// What git can tell about which repository a checkout is of. Checkouts that share a mark are of the same one.
struct RepositoryEvidence
{
    /// Commits, and hashes of remotes' addresses. None can be read back to an address or a path.
    QStringList marks;
    /// Where HEAD's history ends. In a shallow clone that is only where it was cut off.
    QString oldestCommit;
    /// The first commit of HEAD's whole history. Empty if that is out of reach.
    QString root;
    /// What an ordinary clone of its remote would be called.
    QString remoteName;
    /// The repositories on this machine that it was cloned from, whose evidence is included.
    QList<Repository> sources;
    bool hasCommits = false;

    /// Runs git. Those of `knownMarks` that are commits in its history are its marks too.
    static RepositoryEvidence of(const Repository &repository, const QSet<QString> &knownMarks);
};

bool isRemoteMark(const QString &mark);

} // namespace daybook
