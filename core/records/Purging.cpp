#include "core/records/Purging.h"

#include "core/records/RecordTable.h"
#include "core/records/Relations.h"
#include "core/storage/LocalValues.h"

namespace daybook::purging {
namespace {

constexpr auto UnscrubbedKey = "unscrubbed"_L1;

} // namespace

void queue(Connection &sql, std::span<const RecordId> records)
{
    sql.execute("INSERT OR IGNORE INTO pending_purges SELECT value FROM json_each(?)", sqlList(records));
}

QList<QUuid> purgeQueued(Transaction &tx, const Task &task)
{
    const Task unstoppable{.onProgress = task.onProgress};
    ProgressMeter meter(unstoppable);
    const QList<RecordId> ids = tx.sql().column("SELECT record FROM pending_purges");
    QList<QUuid> uids;
    for (const RecordId id : ids) {
        tx.pause();
        if (const auto record = records::byId(tx.sql(), id); record && isInTrash(record->state)) {
            tx.purge(*record);
            for (const RecordId suggestion : relations::sourceIds(tx.sql(), relations::Type::Concerns, record->uid))
                tx.purge(records::byId(tx.sql(), suggestion).value());
            uids.append(record->uid);
        }
        tx.sql().execute("DELETE FROM pending_purges WHERE record = ?", id);
        meter.reach(uids.size(), ids.size());
    }
    return uids;
}

void noteUnscrubbed(Connection &sql)
{
    local::setValue(sql, UnscrubbedKey, {});
}

bool isUnscrubbed(Connection &sql)
{
    return local::value(sql, UnscrubbedKey).has_value();
}

void noteScrubbed(Connection &sql)
{
    local::remove(sql, UnscrubbedKey);
}

} // namespace daybook::purging
