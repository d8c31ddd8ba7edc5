#pragma once

#include "core/capture/Worklog.h"
#include "core/records/Store.h"

namespace daybook {

/// Turns unsaved work into `auto-capture` entries, one for each task and repository, and keeps them up to date.
class SafetyNet
{
public:
    /// Its changes are logged as that conversation's.
    SafetyNet(Store &store, const QString &conversation);

    /// Adds the entry for these edits of the task, or rewrites the one that they have, and returns it. One that anyone
    /// else has edited, hidden or removed is left alone: new work gets a new entry, and a new answer alone gets none.
    Result<std::optional<Record>> save(const UserTask &task, const Edits &edits, const QString &project, Instant time);

    /// Gives an archived task its text back, from those of its entries that are still the net's own.
    Result<> reload(UserTask &task) const;

private:
    Result<std::optional<Record>> ownEntry(const Edits &edits) const;

    Store &m_store;
    Caller m_caller = Caller::hook();
};

} // namespace daybook
