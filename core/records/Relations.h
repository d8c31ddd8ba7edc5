#pragma once

#include "core/records/Caller.h"
#include "core/storage/Connection.h"

#include <functional>

/// The `relations` table, which answers "what points at this record?". It derives from the records that have text,
/// and a target need not be in this store.
namespace daybook::relations {

/// The numbers are part of the store's format.
enum class Type {
    Replaces = 0,
    LinksTo = 1,  ///< A record, or a name.
    Concerns = 2, ///< A suggestion and its record.
    WasNamed = 3, ///< So that a link that was never bound outlives a renaming.
};

/// The target that stands for a name, given as linktext::keyOf() does.
QUuid nameTarget(const QString &key);

/// The live records that point at `target` and that the caller may see, the last added first.
QList<Record> sources(Connection &sql, const Caller &caller, Type type, const QUuid &target, qint64 limit = -1);
/// The same for any of these records, each once, in one statement.
QList<Record> sourcesOfAny(Connection &sql, const Caller &caller, Type type, std::span<const RecordId> targets);
/// Whether any of them was made after `target`.
bool hasNewerSource(Connection &sql, const Caller &caller, Type type, const Record &target);
/// Those of one target in any state, and whoever asks.
QList<RecordId> sourceIds(Connection &sql, Type type, const QUuid &target);
/// The targets that stand for the names that it once had.
QList<QUuid> formerNames(Connection &sql, RecordId record);

/// The record without its references to certain others.
Record without(Record record, const std::function<bool(const QUuid &)> &isLeftOut);
/// The record as the caller may know it: without its references to records that the caller may not see.
Record withoutUnseen(Connection &sql, const Caller &caller, Record record);

/// For Projection. Either may be null.
void update(Connection &sql, const Record *before, const Record *after);
/// Sets Record::mayBeReplaced for entries from this id on, which may have come after their successors.
void noteArrivals(Connection &sql, RecordId first);
void noteFormerName(Connection &sql, const Record &record, const QString &title);
/// Makes the table anew from the records, but for former names.
void rebuild(Connection &sql);

} // namespace daybook::relations
