#pragma once

#include "core/records/Projection.h"
#include "core/records/Revision.h"

#include <QHash>

#include <functional>

namespace daybook {

/// One change in the making, inside Store::write(). It logs a revision for each record that it writes, and logs no
/// change at all if it writes none. It checks no rules: see Rules.h for that.
class Transaction
{
public:
    Transaction(Connection &sql, Caller caller, Action action, Instant now, std::function<QUuid()> device);
    Q_DISABLE_COPY_MOVE(Transaction)

    Connection &sql() { return m_sql; }
    const Caller &caller() const { return m_caller; }
    Instant now() const { return m_change.time; }
    /// Zero until a record has been written.
    ChangeId change() const { return m_change.id; }
    QUuid device() const { return m_device(); }
    /// For writing what other devices logged.
    Projection &projection() { return m_projection; }

    /// Adds a live record. Without a `uid` an entry gets its derived one and any other kind a random one.
    Record create(Kind kind, Content content, QUuid uid = {}, qint64 number = 0);

    /// Gives `record`, which must be the row as it stands, new content or a new state. Does nothing if neither differs,
    /// unless fields are `restated`, which logs their values as they are.
    Record revise(const Record &record, Content content, State state, Fields restated = {});

    /// Replaces the record and its whole history with a tombstone. Call Store::scrub() after the commit.
    void purge(const Record &record);

    /// Marks this change as the undoing of another. Call it before writing.
    void setUndoes(const QUuid &change) { m_change.undoes = change; }

    /// Signs the change with another actor than the caller's. Call it before writing.
    void setActor(const Actor &actor) { m_change.actor = actor; }

    /// Makes Store::write() roll back even though the work succeeds, for previews. Call it before writing.
    void discard();
    bool isDiscarded() const { return m_isDiscarded; }

private:
    const Change &loggedChange();
    QUuid freeEntryUid(const Content &entry);

    Connection &m_sql;
    Caller m_caller;
    Change m_change;
    std::function<QUuid()> m_device;
    Projection m_projection;
    QHash<QUuid, qint64> m_twinsSeen;
    bool m_isDiscarded = false;
};

/// The local value that is there from a purge until the end of its scrub.
inline const QString UnscrubbedValue = u"unscrubbed"_s;

/// Removes a record's text from its row and its revisions, and leaves it in `state` with no revision.
Record eraseText(Transaction &tx, const Record &record, State state);

} // namespace daybook
