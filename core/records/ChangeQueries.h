#pragma once

#include "core/records/Revision.h"
#include "core/storage/Connection.h"

#include <functional>

/// Questions to the log, for history, merging, sync and diagnosis.
namespace daybook::changelog {

/// A merge of another store brings that one's changes. It logs a change of its own, without revisions, which stands for
/// all of them in the history and in undo. Returns the batch that such a change stands for, or zero.
BatchId mergedBatch(Connection &sql, ChangeId change);
/// Makes `change` stand for the revisions of `batch` from `firstRevision` on.
void noteMerge(Connection &sql, ChangeId change, BatchId batch, qint64 firstRevision);
bool isInBatch(Connection &sql, ChangeId change, BatchId batch);

/// The records that a change wrote, in that order.
QList<RecordId> recordsOf(Connection &sql, ChangeId change);
/// The same, as far as the caller may see them.
QList<RecordId> recordsOf(Connection &sql, const Caller &caller, ChangeId change, Slice slice);
qint64 countRecordsOf(Connection &sql, const Caller &caller, ChangeId change);

struct ChangeFilter
{
    ChangeId first = 0;
    ChangeId last = std::numeric_limits<ChangeId>::max();
    bool isAutomaticOnly = false; ///< By agents and hooks.
};

/// The changes that wrote a record which the caller may see, newest first.
QList<Change> listed(Connection &sql, const Caller &caller, const ChangeFilter &filter, Slice slice);
qint64 countListed(Connection &sql, const Caller &caller, const ChangeFilter &filter);

std::optional<Actor> creatorOf(Connection &sql, const Caller &caller, RecordId record);
/// The latest change that undoes this one.
std::optional<QUuid> undoOf(Connection &sql, const QUuid &change);

/// The earliest change that still has a revision.
std::optional<ChangeId> foundingChange(Connection &sql);
bool hasAction(Connection &sql, Action action);
std::optional<Instant> lastTimeOf(Connection &sql, Actor::Role role, Instant since);
/// Whether anything but the naming of a repository happened in that time.
bool hasChangesIn(Connection &sql, const TimeRange &range);

/// One revision, without its content.
struct LogRow
{
    qint64 revision = 0;
    RecordId record = 0;
    QUuid recordUid;
    Kind kind = Kind::Entry;
    QUuid change;
};

/// In the order logged.
void forEachRowAfter(Connection &sql, qint64 revision, const std::function<void(const LogRow &)> &visit);
/// Each change with each record that it wrote, by stamp.
void forEachByStamp(Connection &sql, const std::function<void(ChangeId, RecordId)> &visit);
/// The records of a kind that have a later revision than this, by uid.
QList<RecordId> revisedAfter(Connection &sql, qint64 revision, Kind kind);
/// The records that have a later revision which sets `field`.
QList<RecordId> revisedAfter(Connection &sql, qint64 revision, Field field);
/// The records that have a later revision, and any revision which sets `field`.
QList<RecordId> revisedAfterWithEver(Connection &sql, qint64 revision, Field field);
/// Entries, memories and notes up to `lastRecord` whose last change is an edit that was logged after `revision`.
QList<RecordId> editedAfter(Connection &sql, const Caller &caller, qint64 revision, RecordId lastRecord, qint64 limit);
qint64 countChangesAfter(Connection &sql, const Caller &caller, qint64 revision);
/// The latest revisions of a batch from `first` to `last`, newest first.
QList<LogRow> rowsOfBatch(Connection &sql, BatchId batch, qint64 first, qint64 last, qint64 limit);

} // namespace daybook::changelog
