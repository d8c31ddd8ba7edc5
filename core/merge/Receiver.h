#pragma once

#include "core/records/Transaction.h"

namespace daybook::merge {

/// Some or all of one record's revisions, from another store.
struct Incoming
{
    QUuid uid;
    Kind kind = Kind::Entry;
    QList<Revision> revisions;
    qint64 number = 0; ///< Its lasting id there, which it keeps if this store has not got that far.
    QString otherKind; ///< As in Record.
};

/// Whether Daybook could have written this revision of a record of this kind.
bool isWellFormed(const Revision &revision, Kind kind);

struct Received
{
    Record before; ///< State::Absent if the record was not known.
    Record after;
    bool isNews = false; ///< At least one revision was missing here.
};

/// Adds what other stores logged to this one, in any order and any number of times, and flags conflicts. It may leave
/// the tree of memories broken, so repair() follows once everything has arrived.
class Receiver
{
public:
    /// Nothing may have been written through `tx` yet: its own change has to come after all that is received.
    explicit Receiver(Transaction &tx);

    /// Logs a change unless it is known. Changes are listed in the order of these calls.
    ChangeId admit(const Change &change);
    Result<Received> receive(const Incoming &incoming);
    void finish();

    qint64 newConflicts() const { return m_newConflicts; }

private:
    Record insert(const Incoming &incoming, const QList<Revision> &sorted);
    Record purge(const Record &record, const QList<Revision> &tombstones);
    Record apply(const Record &record, QList<Revision> log, const QList<Revision> &news);

    Transaction &m_tx;
    Connection &m_sql;
    QHash<QUuid, ChangeId> m_changes;
    ChangeId m_latestBefore;
    bool m_hasNews = false;
    qint64 m_newConflicts = 0;
};

} // namespace daybook::merge
