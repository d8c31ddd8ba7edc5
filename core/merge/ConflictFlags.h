#pragma once

#include "core/records/Revision.h"
#include "core/storage/Connection.h"

/// Fills the `conflicts` table. The flags follow from the log alone, so every device shows the same ones.
namespace daybook::merge {

/// Stands in the table's `field` column for the texts of two same-named memories that became one.
inline QString siblingField()
{
    return u"sibling"_s;
}

/// Flags the writes that lost to a concurrent one, and clears those that a person has settled. Returns how many are
/// new.
qint64 flagConflicts(Connection &sql, const Record &record, const QList<Revision> &sorted);

/// Flags the texts of `twin`, which a merge has put in the trash, and of the memory that took its place, if they
/// differ.
qint64 flagSiblings(Connection &sql, const Record &survivor, const Record &twin);

/// Deletes the flags that name a revision which the log no longer has.
void dropStaleFlags(Connection &sql, RecordId record);

/// After extractRecords(): copies the flags that belong to those records.
void extractFlags(Connection &sql);

/// The last revision that set `field`, leaving out Daybook's own repairs.
std::optional<Revision> lastOriginalWrite(const QList<Revision> &sorted, Field field);

/// Whether the person made the record private somewhere, and has not made it public again knowing that.
bool wasLeftPrivate(const QList<Revision> &sorted);

/// What the record would say without the changes that agents made on other devices while the person confirmed it.
/// Nothing if there are none.
std::optional<Content> withoutChangesUnawareOfConfirming(const QList<Revision> &sorted);

} // namespace daybook::merge
