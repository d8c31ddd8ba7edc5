#pragma once

#include "core/records/Revision.h"
#include "core/storage/Connection.h"

/// The `changes` and `revisions` tables: the one log that history, undo, merging and sync read.
namespace daybook::changelog {

/// The columns that readChange() expects, from `changes` under the name `c`.
constexpr std::string_view ChangeColumns =
    "c.id, c.uid, c.stamp, c.time, c.device, c.role, c.actor, c.action, c.undoes";
constexpr int ChangeColumnCount = 9;
Change readChange(const Rows &row);

std::optional<Change> change(Connection &sql, ChangeId id);
std::optional<Change> change(Connection &sql, const QUuid &uid);
ChangeId latestChange(Connection &sql);
QList<RecordId> recordsOf(Connection &sql, ChangeId id);

/// The record's revisions, sorted.
QList<Revision> revisions(Connection &sql, const Record &record);

/// The next value of the hybrid logical clock.
qint64 nextStamp(Connection &sql, Instant now);

ChangeId addChange(Connection &sql, const Change &change);

/// Logs the only revision of a record that was just stored. Its text is not stored twice: until a second revision
/// comes, the record's own row stands for it.
void addSoleRevision(Connection &sql, const Record &record, ChangeId change);

/// Logs a revision, or replaces the one that the same change already has. `record` is the row as it stands before the
/// revision is applied to it.
void addRevision(Connection &sql, const Record &record, const Revision &revision);

/// Deletes all of a record's revisions.
void eraseRevisions(Connection &sql, RecordId record);

} // namespace daybook::changelog
