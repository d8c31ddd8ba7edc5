#pragma once

#include "core/records/Tally.h"
#include "core/records/Transaction.h"
#include "core/storage/Task.h"

/// Brings another store's change log into this one. Sync uses the same rules, which docs/sync.md describes.
namespace daybook::merge {

/// What a merge did. It counts only entries, memories and notes that the transaction's caller may see.
struct Outcome
{
    Tally added;
    qint64 changed = 0;        ///< Edited, moved, removed, restored or purged.
    qint64 skipped = 0;        ///< This store already knew all about them.
    qint64 conflicts = 0;      ///< Newly flagged; see Conflicts.
    qint64 purgesLeft = 0;     ///< Purges that were not carried out, because only the person may purge.
    bool needsScrub = false;   ///< Text was erased: call Store::scrub() after the commit.
    bool hasUncounted = false; ///< The source brought private records, which the caller may not see.
};

/// Merges the Daybook store at `path`, which is only read. Call it first in a transaction of Action::Merge, and write
/// nothing else there; Transaction::discard() makes it a preview. Merging again, or in another order, gives the same.
/// An agent's merge leaves out private records, here and in the source, and purges nothing. It fails if what it brings
/// would make a private memory give up its name or place.
Result<Outcome> mergeFile(Transaction &tx, const QString &path, const Task &task = {});

} // namespace daybook::merge
