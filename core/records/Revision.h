#pragma once

#include "core/records/Caller.h"

namespace daybook {

/// What the user did, for the activity list. The numbers are part of the store's format.
enum class Action {
    Add = 0,
    Edit = 1,
    Move = 2,
    Remove = 3,
    Restore = 4,
    Undo = 5,
    Import = 6,
    Adopt = 7,
    Purge = 8,
    Merge = 9,
    NameProject = 10, ///< A repository was seen for the first time. Not listed.
    Other = 11,       ///< One that a later Daybook knows. Change::unknown has its name.
};

/// One user action, however many records it touched. It holds none of their text, so a purge can leave it.
struct Change
{
    ChangeId id = 0;
    QUuid uid;
    qint64 stamp = 0; ///< Hybrid logical clock: above every stamp that its device had seen.
    Instant time{};
    QUuid device;
    Actor actor;
    Action action = Action::Edit;
    QUuid undoes; ///< The change that it reverts, if any.
    QString conversation;
    Members unknown; ///< What a later Daybook said of it in a sync remote.
};

/// Whether a record that came with this change counts as an agent's, as those of claude-journal-mcp do.
inline bool addsForAgent(const Change &change)
{
    return change.actor.isAutomatic() || change.actor.role == Actor::Role::Outside || change.action == Action::Adopt;
}

/// Whether `a` wins against `b` by the hybrid logical clock.
bool isLater(const Change &a, const Change &b);

/// What one change did to one record. A record's revisions form a graph that is the same on every device.
struct Revision
{
    Change change;
    QList<QUuid> parents; ///< The changes whose revisions it replaces. With none, it is a first revision.
    State state = State::Live;
    Patch patch;   ///< A first revision patches an empty Content.
    qint64 id = 0; ///< Its place in this store's log.
    BatchId batch = 0;

    bool isFirst() const { return parents.isEmpty(); }
};

/// A record's content and state at some point of its history.
struct Version
{
    Content content;
    State state = State::Absent;
};

/// Puts one record's revisions in the order in which they apply: first revisions, then by stamp, then by uid.
/// Two devices that adopted the same entry each wrote a first revision, and neither may override an edit.
void sortRevisions(QList<Revision> &revisions);

/// The revisions that none replaces. Any later revision replaces every first one.
QList<const Revision *> headRevisions(const QList<Revision> &sorted);

/// Whether each revision knew of all before it.
bool isOneLine(const QList<Revision> &sorted);

/// The version that sorted revisions add up to. Each field has its last value, or merges by element. The record is in
/// the trash only if every head left it there, so an edit beats a concurrent deletion; a purge beats everything.
Version foldRevisions(const QList<Revision> &sorted);

} // namespace daybook
