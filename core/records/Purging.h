#pragma once

#include "core/records/Transaction.h"

/// What a purge still has to do. It is noted in the store, so that one that is cut off is finished by the next program.
namespace daybook::purging {

void queue(Connection &sql, std::span<const RecordId> records);
/// Purges those of the queued records that are still in the trash. Returns their uids.
QList<QUuid> purgeQueued(Transaction &tx, const Task &task = {});

/// Erased text stays in the index and in unused parts of the file until Store::scrub() has ended.
void noteUnscrubbed(Connection &sql);
bool isUnscrubbed(Connection &sql);
void noteScrubbed(Connection &sql);

} // namespace daybook::purging
