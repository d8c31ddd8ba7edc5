#pragma once

#include "core/records/Transaction.h"

#include <stop_token>

/// Brings another store's change log into this one. Sync uses the same rules, which docs/sync.md describes.
namespace daybook::merge {

/// What a merge did. It counts only entries, memories and notes that the transaction's caller may see.
struct Tally
{
    std::map<Kind, qint64> added;
    qint64 changed = 0;      ///< Edited, moved, removed, restored or purged.
    qint64 skipped = 0;      ///< This store already knew all about them.
    qint64 conflicts = 0;    ///< Newly flagged; see Conflicts.
    qint64 purgesLeft = 0;   ///< Purges that were not carried out, because only the person may purge.
    bool needsScrub = false; ///< Text was erased: call Store::scrub() after the commit.

    qint64 addedInAll() const;
};

struct FileOptions
{
    /// Called now and then with the number of records done, and of all records.
    std::function<void(qint64 done, qint64 total)> progress;
    /// A request to stop ends the merge with ErrorCode::Cancelled.
    std::stop_token stop;
    /// If set, only the source's records that it accepts are merged.
    std::function<bool(const Record &)> includes;
};

/// Merges the Daybook store at `path`, which is only read. Call it first in a transaction of Action::Merge, and write
/// nothing else there; Transaction::discard() makes it a preview. Merging again, or in another order, gives the same.
/// An agent's merge leaves out private records, here and in the source, and purges nothing.
Result<Tally> mergeFile(Transaction &tx, const QString &path, const FileOptions &options = {});

} // namespace daybook::merge
