#pragma once

#include "core/records/Caller.h"
#include "core/storage/Connection.h"

/// Which entry replaces which. It follows from `replaces` of the live entries that the caller may see, and from nothing
/// local, so all machines agree. In a circle that two machines made between them, the newest entry stays current.
namespace daybook::succession {

/// The entry that replaces this one; of several, a confirmed one, else the newest. It costs nothing for an entry that
/// none names.
std::optional<Record> successorOf(Connection &sql, const Caller &caller, const Record &entry);
/// Whether it has one, mostly without reading it.
bool isReplaced(Connection &sql, const Caller &caller, const Record &entry);
/// The newest end of its chains, or the entry itself if it is current.
Record currentOf(Connection &sql, const Caller &caller, const Record &entry);
/// For each record: its successor and its current entry, or only one if they are the same, or nothing.
QList<QList<Record>> successorsAndCurrent(Connection &sql, const Caller &caller, const QList<Record> &records);
/// The live entries that it names and does replace, in the order named.
QList<Record> replacedBy(Connection &sql, const Caller &caller, const Record &entry);

/// Fails if `entry` replacing these would make a circle.
Result<> checkNoCircle(Connection &sql, const Caller &caller, const Record &entry, const QList<QUuid> &replaced);

} // namespace daybook::succession
