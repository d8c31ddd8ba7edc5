#pragma once

#include "core/records/Store.h"
#include "core/records/Tally.h"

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
    qint64 suggested = 0;      ///< Changes to confirmed records, which wait as suggestions since an agent asked.
    qint64 successorsLeft = 0; ///< Entries that an agent could not bring, since they replace confirmed ones.
    ChangeId change = 0;       ///< For undo. Zero if the source had nothing new.
    bool hasUncounted = false; ///< The source brought private records, which the caller may not see.
};

/// Merges the store that `source` reads. Call it first in a write of Action::Merge and WriteStyle::AllOrNothing, or in
/// a preview, and write nothing else there; then Store::scrub(). Merging again, or in another order, gives the same,
/// and brings back what an undo of the merge took. An agent's merge leaves out private records, here and in the source,
/// and purges nothing. It fails if what it brings would make a private memory give up its name or place.
Result<Outcome> mergeStore(Transaction &tx, Connection &source);

/// Runs `work` on one snapshot of the Daybook store at `path`, which is only read. One in an older format, or with
/// unfinished business of its own, has to be written to first; that is done to a copy beside `target`.
Result<> readSource(const Store &target, const QString &path, const Database::Work &work);

} // namespace daybook::merge
