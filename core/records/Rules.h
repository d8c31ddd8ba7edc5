#pragma once

#include "core/records/ContentChecks.h"
#include "core/records/Transaction.h"

namespace daybook {

/// The outcome of adding or editing one record.
struct Written
{
    Record record;
    ChangeId change = 0;   ///< Zero if the record already read that way.
    int maskedSecrets = 0; ///< How many secrets were masked in an agent's text.
    /// Not zero if the record is confirmed and so stays as it is: the number of the suggestion that waits instead.
    qint64 suggestion = 0;
    QList<qint64> unreplaced; ///< Confirmed entries that it was to replace. A suggestion waits for each.
};

/// The outcome of an action on any number of records.
struct Changed
{
    ChangeId change = 0;
    qint64 count = 0;
    qint64 confirmedLeft = 0; ///< Records that an agent could not change, since the person has confirmed them.
    qint64 suggestion = 0;    ///< The number of the last suggestion that waits for one of those.
};

/// New content as it will be stored: cleaned, checked, dated, and masked if an agent wrote it. Nothing is written.
Result<Written> admitContent(const Transaction &tx, Kind kind, Content content);

/// The record if it is live and the caller may see it, else an error, by which a hidden one cannot be told from none.
Result<Record> liveRecord(Connection &sql, const Caller &caller, RecordId id);
Result<Record> liveRecord(Connection &sql, const Caller &caller, Kind kind, qint64 number);

// The ways to write on a caller's behalf. Each applies every rule: limits, masking, privacy and the tree's shape.
// An agent's change of a confirmed record becomes a suggestion.

Result<Written> addRecord(Transaction &tx, Kind kind, const Content &content);
/// Adds what admitContent() gave.
Result<Written> addAdmitted(Transaction &tx, Kind kind, Written admitted);
Result<Written> editRecord(Transaction &tx, const Record &record, const Patch &patch);
/// Applies to each record the patch that `patchFor` gives for it.
Result<Changed> editRecords(Transaction &tx, const QList<RecordId> &ids,
                            const std::function<Patch(const Record &)> &patchFor);
/// Moves records to the trash, a memory with all below it. Of several, an agent's removal only leaves the confirmed
/// ones; for a single one it makes a suggestion.
Result<Changed> trashRecords(Transaction &tx, const QList<RecordId> &ids);

} // namespace daybook
