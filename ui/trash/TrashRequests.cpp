#include "ui/trash/TrashRequests.h"

#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

namespace daybook::trashrequests {
namespace {

Icon iconOfKind(Kind kind)
{
    switch (kind) {
    case Kind::Entry:
        return Icon::Journal;
    case Kind::Memory:
        return Icon::Memories;
    case Kind::Note:
        return Icon::Notes;
    case Kind::Project:
    case Kind::Other:
        break;
    }
    return Icon::Folder;
}

} // namespace

ReadRequest<Page<Row>> listing(qint64 limit)
{
    return [limit](Store &store) -> Result<Page<Row>> {
        const auto trashed = Trash(store, Caller::window()).list({.limit = limit});
        RETURN_IF_FAILED(trashed);
        const Clock &clock = store.clock();
        Page<Row> rows{.total = trashed->total};
        for (const auto &[record, removal, label] : trashed->items) {
            rows.items.append({.key = record.id,
                               .section = timelabels::day(clock.local(removal.time).date(), clock),
                               .icon = iconOfKind(record.kind),
                               .title = label,
                               .detail = wording::dotted({wording::nameOf(record), removal.actor.displayName()}),
                               .time = timelabels::timeOfDay(removal.time, clock),
                               .isPrivate = record.isHidden});
        }
        return rows;
    };
}

ReadRequest<Detail> detail(RecordId id)
{
    return [id](Store &store) -> Result<Detail> {
        const auto versions = History(store, Caller::window()).versions(id);
        RETURN_IF_FAILED(versions);
        if (versions->isEmpty())
            return Detail();
        const RecordChange &last = versions->first();
        const QString removed = tr("%1, removed").arg(wording::nameOf(last.record));
        return Detail{last.label, wording::dotted({removed, details::whoAndWhen(last.change, store.clock())}),
                      details::ofRecord(store, last.record)};
    };
}

ReadRequest<QList<RecordId>> everything()
{
    return [](Store &store) { return Trash(store, Caller::window()).everything(); };
}

ReadRequest<qint64> countPurge(const QList<RecordId> &ids)
{
    return [ids](Store &store) { return Trash(store, Caller::window()).countPurge(ids); };
}

SlowRequest<QList<Backup>> backupsHolding(const QList<QUuid> &uids)
{
    return [uids](Store &store) { return Backups(store).holding(uids); };
}

ChangeRequest<Changed> restore(const QList<RecordId> &ids)
{
    return [ids](Store &store) { return Trash(store, Caller::window()).restore(ids); };
}

LongRequest<Purged> purge(const QList<RecordId> &ids)
{
    return [ids](Store &store, const Task &task) { return Trash(store, Caller::window()).purge(ids, task); };
}

} // namespace daybook::trashrequests
