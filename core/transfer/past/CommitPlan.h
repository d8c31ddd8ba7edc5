#pragma once

#include "core/storage/Connection.h"
#include "core/transfer/past/Commit.h"
#include "core/transfer/past/GitProgram.h"

#include <QHash>
#include <QSet>

#include <map>

namespace daybook::past {

/// Decides which commits of a history become entries, and under which uids. A commit is known by its author, its
/// author's date and its subject, which are the same on every machine and outlast a rebase or a cherry-pick.
class CommitPlan
{
public:
    /// One that the store lacks, or has under a hash that is gone.
    struct Wanted
    {
        QByteArray hash;
        QUuid uid;
        QList<QUuid> replaces;
        bool isReapplied = false; ///< After its revert, so it has the date of that and not its author's.
    };

    struct Outcome
    {
        QList<Wanted> wanted;  ///< In the order of the history.
        QList<QUuid> reworded; ///< Entries of commits that were amended into wanted ones.
        qint64 known = 0;
        qint64 bareMerges = 0;
        qint64 byBots = 0;
        qint64 repeated = 0; ///< Cherry-picks and fixups.
    };

    CommitPlan(Connection &sql, const Repository &repository, QString project, const Task &task)
        : m_sql(sql), m_repository(repository), m_project(std::move(project)), m_task(task)
    {
    }

    /// Parents come before their children.
    void take(const Commit &commit);
    Outcome finish();

private:
    /// The latest commit with one author, date and subject.
    struct Namesake
    {
        QByteArray hash;
        QUuid uid;
        size_t words = 0;
        int count = 0;
    };

    QUuid identify(const Commit &commit, Wanted &wanted);
    QList<QUuid> revertedBy(const Commit &commit);
    bool isInStore(const Commit &commit, QUuid &uid);
    void noteReworded(const Commit &commit);
    bool isOnAnyBranch(const QString &hash);
    QByteArrayList listCommits(const QStringList &which);

    Connection &m_sql;
    const Repository &m_repository;
    QString m_project;
    const Task &m_task;
    Outcome m_outcome;
    QHash<QUuid, Namesake> m_namesakes;
    std::map<QByteArray, QUuid> m_entries; ///< By hash. Null for a bare merge.
    QHash<size_t, QUuid> m_bySubject;
    QHash<QUuid, QUuid> m_reverts; ///< The revert of each entry that has one.
    std::optional<QSet<QByteArray>> m_reachable;
};

} // namespace daybook::past
