#pragma once

#include "core/records/Records.h"

namespace daybook {

/// A line of the activity list.
struct ChangeSummary
{
    Change change;
    qint64 recordCount = 0;
    Record firstRecord; ///< As it stands now.
    bool isUndone = false;
    bool isRedo = false; ///< It undid an undo.
    QString label;       ///< The fullLabel() of `firstRecord`.

    /// Such as `Added entry 42: Rate limiting`, `Edited memory: people › Ada`, or `Removed 12 records`.
    QString text() const;
};

/// What one change did to one record.
struct RecordChange
{
    Change change;
    Record record;  ///< As it stands now.
    Version before; ///< State::Absent if the change added it.
    Version after;
    QString label; ///< The fullLabel() of `record`.
};

/// Who changed what and when, and the way back. A caller sees only changes to records that it may see.
class History
{
public:
    History(Store &store, Caller caller) : m_store(store), m_caller(std::move(caller)) {}

    /// Grows with every change, whoever made it. Restoring a backup leaves it as it was, or lowers it if the replaced
    /// file was unreadable, so whoever watches the store must also look whether it is still the same file.
    Result<ChangeId> latest() const;
    /// Newest first. `before` is the cursor for the next page.
    Result<QList<ChangeSummary>> list(Slice slice, std::optional<ChangeId> before = {}) const;
    /// As list(), but only what agents and hooks did.
    Result<QList<ChangeSummary>> listAutomatic(Slice slice) const;
    Result<ChangeSummary> summary(ChangeId change) const;
    Result<Page<RecordChange>> details(ChangeId change, Slice slice) const;
    /// Every version of a record, newest first.
    Result<QList<RecordChange>> versions(RecordId record) const;
    /// Who added each of these records.
    Result<QHash<RecordId, Actor>> creators(const QList<RecordId> &ids) const;
    /// How many changes agents and hooks made after `change`.
    Result<qint64> automaticChangesAfter(ChangeId change) const;

    /// The later changes that keep this one from being undone, newest first.
    Result<QList<ChangeSummary>> builtOn(ChangeId change) const;

    /// Reverts a change, as a new change. Refuses if a later change would be lost.
    Result<Changed> undo(ChangeId change);

private:
    Store &m_store;
    Caller m_caller;
};

} // namespace daybook
