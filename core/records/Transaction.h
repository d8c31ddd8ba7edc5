#pragma once

#include "core/records/Projection.h"
#include "core/records/Revision.h"
#include "core/storage/Task.h"

namespace daybook {

/// One change in the making, inside Store::write(). It logs a revision for each record that it writes, and logs no
/// change at all if it writes none. It checks no rules: see Rules.h for that.
class Transaction
{
public:
    /// What the store lends to it.
    struct Host
    {
        std::function<QUuid()> device;
        /// Commits and begins again, if that is due or there is something to do `meanwhile`.
        std::function<void(Transaction &, const std::function<void()> &meanwhile)> pause;
        StoreListeners listeners;
        Task task;
    };

    Transaction(Connection &sql, Caller caller, Action action, Instant now, Host host);
    Q_DISABLE_COPY_MOVE(Transaction)

    Connection &sql() { return m_sql; }
    const Caller &caller() const { return m_caller; }
    Instant now() const { return m_change.time; }
    /// Zero until a record has been written.
    ChangeId change() const { return m_change.id; }
    Action action() const { return m_change.action; }
    const Actor &actor() const { return m_change.actor; }
    QUuid device() const { return m_host.device(); }
    const Task &task() const { return m_host.task; }
    /// For writing what other devices logged.
    Projection &projection() { return m_projection; }

    /// Adds a live record. Without a `uid` an entry gets its derived one and any other kind a random one.
    Record create(Kind kind, Content content, QUuid uid = {}, qint64 number = 0);
    /// The same for a record whose content, kind and maybe uid and number are filled in.
    Record create(Record record);
    /// Gives `record`, which must be the row as it stands, new content or a new state. Does nothing if neither differs,
    /// unless fields are `restated`, which logs their values as they are.
    Record revise(const Record &record, Content content, State state, Fields restated = {});
    /// Replaces the record and its whole history with a tombstone. Call Store::scrub() after the commit.
    void purge(const Record &record);
    /// Logs a change without revisions. Open windows watch the log, and would miss what happens without one.
    ChangeId logBlankChange(const Actor &actor = {Actor::Role::Merge, {}});

    /// Lets other writers in if the work has gone on for a while; it still counts wholly or not at all. Call it between
    /// records, with no statement running, and read again afterwards whatever others may have changed. Throws
    /// StorageFailure once the task is stopped.
    void pause(const std::function<void()> &meanwhile = {});
    /// How often other writers have had their turn.
    qint64 pauses() const { return m_pauses; }
    void notePause() { ++m_pauses; }
    /// Whether another writer changed the record during a pause. To revise() it then fails the whole change.
    bool isOvertaken(const Record &record) const;
    /// Call it before what could not be rolled back. pause() does nothing from then on.
    void stopPausing() { m_host.pause = nullptr; }

    /// Marks this change as the undoing of another. Call it before writing.
    void setUndoes(const QUuid &change) { m_change.undoes = change; }
    /// Signs the change with another actor than the caller's. Call it before writing.
    void setActor(const Actor &actor) { m_change.actor = actor; }
    /// Logs the change now, rather than with its first record.
    const Change &loggedChange();
    /// Goes on with a change that was logged earlier.
    void resume(const Change &change) { m_change = change; }
    /// Makes it part of long work in Stage::Staging.
    void stage(BatchId batch);

private:
    QUuid freeEntryUid(const Content &entry);

    Connection &m_sql;
    Caller m_caller;
    Change m_change;
    Host m_host;
    Projection m_projection;
    QHash<QUuid, qint64> m_twinsSeen;
    qint64 m_pauses = 0;
};

/// Removes a record's text from its row and its revisions, and leaves it in `state` with no revision.
Record eraseText(Transaction &tx, const Record &record, State state);

/// Makes a record's row what its sorted revisions add up to.
Record refold(Transaction &tx, const Record &record, const QList<Revision> &sorted);

} // namespace daybook
