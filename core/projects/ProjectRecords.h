#pragma once

#include "core/records/Transaction.h"

#include <QSet>

namespace daybook {

/// The records of Kind::Project that name one repository. Each has the name as its title. A root record has a first
/// commit as its body, and an alias record has marks (see RepositoryEvidence) that were seen together. Those that share
/// a mark belong together, so machines only ever add records, and agree once they have synced.
struct NamedRepository
{
    QList<Record> records; ///< Root records first, and the older before the newer.
    QSet<QString> marks;

    bool hasRoot() const;
    bool hasRemote() const;
    /// `current` if a root record has it, else the name of the root record for `commit`, else that of the first record.
    /// They differ only where checkouts were given two names before anything showed them to be of one repository.
    QString nameFor(const QString &current, const QString &commit) const;
    QStringList names() const;
};

class ProjectRecords
{
public:
    explicit ProjectRecords(Connection &sql);

    const QList<NamedRepository> &all() const { return m_all; }
    QSet<QString> marks() const;
    /// All that have any of `marks`, as one. It has no records if there are none.
    NamedRepository withAnyOf(const QStringList &marks) const;
    /// Whether a single one has all of `marks`.
    bool joins(const QStringList &marks) const;
    const NamedRepository *named(const QString &name) const;

    static bool isRoot(const Record &record);
    /// Whether the commit's root record was deleted, or withdrawn from sync by another machine.
    static bool wasRemoved(Connection &sql, const QString &root);
    /// These do nothing if the store has that record, or once had it.
    static void addRoot(Transaction &tx, const QString &root, const QString &name);
    static void addAliases(Transaction &tx, QStringList marks, const QString &name);

private:
    QList<NamedRepository> m_all;
};

} // namespace daybook
