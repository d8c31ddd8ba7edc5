#pragma once

#include "core/records/Transaction.h"

namespace daybook {

/// The outcome of adding or editing one record.
struct Written
{
    Record record;
    ChangeId change = 0;   ///< Zero if the record already read that way.
    int maskedSecrets = 0; ///< How many secrets were masked in an agent's text.
};

/// The outcome of an action on any number of records.
struct Changed
{
    ChangeId change = 0;
    qint64 count = 0;
};

/// Trims tags and drops empty and repeated ones. An entry's tags are split at commas, which its table cannot hold.
QStringList cleanTags(Kind kind, const QStringList &tags);

/// Checks the given fields against the limits, and that the record has a title, a name or a text.
Result<> checkContent(Kind kind, const Content &content, Fields fields = ~Fields());

/// New content as it will be stored: cleaned, checked, dated, and masked if an agent wrote it. Nothing is written.
Result<Written> admitContent(const Transaction &tx, Kind kind, Content content);

/// The record if it is live and the caller may see it, else an error, by which a hidden one cannot be told from none.
Result<Record> liveRecord(Connection &sql, const Caller &caller, RecordId id);
Result<Record> liveRecord(Connection &sql, const Caller &caller, Kind kind, qint64 number);

// The ways to write on a caller's behalf. Each applies every rule: limits, masking, privacy and the tree's shape.

Result<Written> addRecord(Transaction &tx, Kind kind, const Content &content);
Result<Written> editRecord(Transaction &tx, const Record &record, const Patch &patch);
/// Applies to each record the patch that `patchFor` gives for it.
Result<Changed> editRecords(Transaction &tx, const QList<RecordId> &ids,
                            const std::function<Patch(const Record &)> &patchFor);
/// Moves a record to the trash, a memory with all below it. Returns how many records went.
Result<qint64> trashRecord(Transaction &tx, const Record &record);
Result<Changed> trashRecords(Transaction &tx, const QList<RecordId> &ids);

} // namespace daybook
