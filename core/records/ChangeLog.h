#pragma once

#include "core/records/Revision.h"
#include "core/storage/Connection.h"

/// The `changes` and `revisions` tables: the one log that history, undo, merging and sync read.
namespace daybook::changelog {

/// The columns that readChange() expects, from `changes` under the name `c`.
constexpr std::string_view ChangeColumns =
    "c.id, c.uid, c.stamp, c.time, c.device, c.role, c.actor, c.action, c.undoes, "
    "c.conversation, CAST(c.more AS BLOB) m";
constexpr int ChangeColumnCount = 11;
Change readChange(const Rows &row);

std::optional<Change> change(Connection &sql, ChangeId id);
std::optional<Change> change(Connection &sql, const QUuid &uid);
// These three work on a store of any version.
QUuid uidOf(Connection &sql, ChangeId id);
std::optional<ChangeId> idOf(Connection &sql, const QUuid &uid);
ChangeId latestChange(Connection &sql);

/// The record's revisions, sorted.
QList<Revision> revisions(Connection &sql, const Record &record);
/// The id of the newest row in `revisions`. It only grows.
qint64 lastRevision(Connection &sql);
std::optional<qint64> revisionOf(Connection &sql, RecordId record, ChangeId change);
std::optional<qint64> firstRevisionOf(Connection &sql, ChangeId change);

/// The next value of the hybrid logical clock.
qint64 nextStamp(Connection &sql, Instant now);
ChangeId addChange(Connection &sql, const Change &change);
/// Keeps the log from giving out ids up to this one, by a change that has no revisions.
void reserveIds(Connection &sql, ChangeId last);

/// Logs the only revision of a record that was just stored. Its text is not stored twice: until a second revision
/// comes, the record's own row stands for it.
void addSoleRevision(Connection &sql, const Record &record, ChangeId change, BatchId batch);
/// Logs a revision, or replaces the one that the same change already has. `record` is the row as it stands before the
/// revision is applied to it.
void addRevision(Connection &sql, const Record &record, const Revision &revision, BatchId batch);
void putInBatch(Connection &sql, ChangeId change, BatchId batch);

/// Deletes all of a record's revisions.
void eraseRevisions(Connection &sql, RecordId record);
void eraseRevision(Connection &sql, qint64 revision);
/// If that device made the change, it no longer counts as undoing another.
void forgetUndoing(Connection &sql, const QUuid &change, const QUuid &device);
/// Deletes the changes from `first` up to before `end` that have no revisions.
void eraseBlankChanges(Connection &sql, ChangeId first, ChangeId end);

/// Notes that the record stopped being hidden with the latest change.
void noteRevealed(Connection &sql, RecordId record);
void forgetRevealed(Connection &sql, RecordId record);
/// Whether the record stopped being hidden with that change or after it.
bool wasRevealedSince(Connection &sql, RecordId record, ChangeId change);

} // namespace daybook::changelog
