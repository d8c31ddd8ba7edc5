#include "core/history/Trash.h"

#include "core/history/Label.h"
#include "core/records/ChangeLog.h"
#include "core/records/ChangeQueries.h"
#include "core/records/Listing.h"
#include "core/records/Purging.h"
#include "core/records/RecordTable.h"
#include "core/records/TreeShape.h"

namespace daybook {
namespace {

Result<Record> inTrash(const Caller &caller, const std::optional<Record> &record)
{
    if (record && isInTrash(record->state) && caller.sees(*record))
        return *record;
    return Error{ErrorCode::NotFound, tr("That record is not in the trash.")};
}

/// The given records, then for each memory those below it in the trash that `follows` accepts.
Result<QList<Record>> withTrashedBelow(Connection &sql, const Caller &caller, const QList<RecordId> &ids,
                                       const std::function<bool(const Record &parent, const Record &child)> &follows)
{
    QList<Record> all;
    QSet<RecordId> seen;
    const auto take = [&](const Record &record) {
        if (!seen.contains(record.id))
            all.append(record);
        seen.insert(record.id);
    };
    for (const RecordId id : ids) {
        const Result<Record> record = inTrash(caller, records::byId(sql, id));
        RETURN_IF_FAILED(record);
        take(*record);
    }
    for (qsizetype next = 0; next < all.size();) {
        const Record parent = all.value(next++); // A copy, since the list grows.
        if (parent.kind != Kind::Memory)
            continue;
        for (const Record &child : tree::trashedChildren(sql, parent.uid)) {
            if (follows(parent, child))
                take(child);
        }
    }
    return all;
}

Result<QList<Record>> purgedWith(Connection &sql, const Caller &caller, const QList<RecordId> &ids)
{
    return withTrashedBelow(sql, caller, ids, [&](const Record &, const Record &child) { return caller.sees(child); });
}

/// Gives a restored memory a live parent. A removed one comes back, unless its name has been used again since: then the
/// memory goes under the new holder of that name. Returns the memory as it then stands.
Record reattach(Transaction &tx, const Record &memory)
{
    QUuid parent;
    for (const Record &ancestor : tree::ancestors(tx.sql(), memory)) {
        if (ancestor.isLive()) {
            parent = ancestor.uid;
        } else if (isInTrash(ancestor.state)) {
            const auto namesake = tree::child(tx.sql(), parent, ancestor.title);
            const Content moved = Patch().set(&Content::parent, parent).appliedTo(ancestor);
            parent = namesake ? namesake->uid : tx.revise(ancestor, moved, State::Live).uid;
        }
    }
    Content content = memory;
    content.parent = parent;
    content.isPrivate |= memory.isHidden && parent != memory.parent; // It may be leaving a private parent.
    return tx.revise(memory, content, State::Live);
}

} // namespace

Result<Page<TrashedRecord>> Trash::list(Slice slice) const
{
    return m_store.read([&](Connection &sql) -> Result<Page<TrashedRecord>> {
        const Page<Record> trashed = listing::trash(sql, m_caller, slice);
        Page<TrashedRecord> page{.total = trashed.total};
        for (const Record &record : trashed.items)
            page.items.append({record, changelog::change(sql, record.lastChange).value_or(Change()),
                               fullLabel(sql, m_caller, record)});
        return page;
    });
}

Result<Record> Trash::find(Kind kind, qint64 number) const
{
    return m_store.read([&](Connection &sql) { return inTrash(m_caller, records::byNumber(sql, kind, number)); });
}

Result<QList<RecordId>> Trash::everything() const
{
    return m_store.read([&](Connection &sql) -> Result<QList<RecordId>> { return listing::trashIds(sql, m_caller); });
}

Result<Changed> Trash::restore(const QList<RecordId> &ids)
{
    return m_store.write(m_caller, Action::Restore, [&](Transaction &tx) -> Result<Changed> {
        const Result<QList<Record>> all =
            withTrashedBelow(tx.sql(), m_caller, ids, [&](const Record &parent, const Record &child) {
                return child.lastChange == parent.lastChange && m_caller.sees(child);
            });
        RETURN_IF_FAILED(all);
        for (const Record &record : *all) {
            if (record.kind != Kind::Memory) {
                tx.revise(record, record, State::Live);
                continue;
            }
            const Record current = records::byId(tx.sql(), record.id).value(); // A child may have brought it back.
            RETURN_IF_FAILED(tree::checkPlace(tx.sql(), m_caller, reattach(tx, current)));
        }
        return Changed{tx.change(), changelog::recordsOf(tx.sql(), tx.change()).size()};
    });
}

Result<qint64> Trash::countPurge(const QList<RecordId> &ids) const
{
    return m_store.read([&](Connection &sql) -> Result<qint64> {
        const Result<QList<Record>> all = purgedWith(sql, m_caller, ids);
        RETURN_IF_FAILED(all);
        return all->size();
    });
}

Result<Purged> Trash::purge(const QList<RecordId> &ids, const Task &task)
{
    if (m_caller.actor.isAutomatic())
        return Error{ErrorCode::Invalid, tr("Only the person can purge, in the window or on the command line.")};
    constexpr int ErasedPercent = 30;

    QList<RecordId> doomed;
    bool repeatsEarlier = false;
    RETURN_IF_FAILED(m_store.read([&](Connection &sql) -> Result<> {
        const Result<QList<Record>> all = purgedWith(sql, m_caller, ids);
        RETURN_IF_FAILED(all);
        for (const Record &record : *all)
            doomed.append(record.id);
        repeatsEarlier = doomed.isEmpty() || purging::isUnscrubbed(sql);
        return {};
    }));
    RETURN_IF_FAILED(m_store.database().awaitTurn(task));

    // Once the list is committed the purge happens, so from there on a stop does not count.
    Result<Purged> purged =
        m_store.write({m_caller, Action::Purge, WriteStyle::Resumable}, [&](Transaction &tx) -> Result<Purged> {
            purging::queue(tx.sql(), doomed);
            const QList<QUuid> uids = purging::purgeQueued(tx, task.part(0, ErasedPercent));
            return Purged{{tx.change(), uids.size()}, uids};
        });
    RETURN_IF_FAILED(purged);
    if (const Result<> scrubbed = m_store.scrub(task.part(ErasedPercent, 100)); !scrubbed) {
        const bool wasStopped = scrubbed.error().code == ErrorCode::Cancelled;
        return Error{scrubbed.error().code,
                     wasStopped ? tr("The records are purged, but their words are still in the store's file. Purge "
                                     "again to clear them.")
                                : tr("The records are purged, but the file is not clear of their words yet. %1")
                                      .arg(scrubbed.error().message)};
    }
    if (!repeatsEarlier)
        return purged;
    return m_store.read(
        [&purged](Connection &sql) -> Result<Purged> { return Purged{*purged, records::purgedUids(sql)}; });
}

} // namespace daybook
