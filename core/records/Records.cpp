#include "core/records/Records.h"

#include "core/records/Listing.h"

namespace daybook {
namespace {

Result<Written> editFound(Transaction &tx, const Result<Record> &record, const Patch &patch)
{
    return record ? editRecord(tx, *record, patch) : record.error();
}

Action actionOf(const Patch &patch)
{
    return patch.fields == Fields(Field::Parent) ? Action::Move : Action::Edit;
}

} // namespace

Result<Record> Records::get(RecordId id) const
{
    return m_store.read([&](Connection &sql) { return liveRecord(sql, m_caller, id); });
}

Result<Record> Records::get(Kind kind, qint64 number) const
{
    return m_store.read([&](Connection &sql) { return liveRecord(sql, m_caller, kind, number); });
}

Result<QList<Record>> Records::pinned(const std::optional<QString> &project, qint64 limit) const
{
    return m_store.read(
        [&](Connection &sql) -> Result<QList<Record>> { return listing::pinned(sql, m_caller, project, limit); });
}

Result<Written> Records::add(Kind kind, const Content &content)
{
    return m_store.write(m_caller, Action::Add, [&](Transaction &tx) { return addRecord(tx, kind, content); });
}

Result<Written> Records::edit(RecordId id, const Patch &patch)
{
    return m_store.write(m_caller, actionOf(patch),
                         [&](Transaction &tx) { return editFound(tx, liveRecord(tx.sql(), m_caller, id), patch); });
}

Result<Written> Records::edit(Kind kind, qint64 number, const Patch &patch)
{
    return m_store.write(m_caller, actionOf(patch), [&](Transaction &tx) {
        return editFound(tx, liveRecord(tx.sql(), m_caller, kind, number), patch);
    });
}

Result<Written> Records::editIfUnchanged(RecordId id, ChangeId lastChange, const Patch &patch)
{
    return m_store.write(m_caller, actionOf(patch), [&](Transaction &tx) -> Result<Written> {
        const Result<Record> record = liveRecord(tx.sql(), m_caller, id);
        if (record && record->lastChange != lastChange)
            return Error{ErrorCode::NotFound, tr("That version of the record has been replaced.")};
        return editFound(tx, record, patch);
    });
}

Result<Changed> Records::editEach(const QList<RecordId> &ids, const std::function<Patch(const Record &)> &patchFor)
{
    return m_store.write(m_caller, Action::Edit, [&](Transaction &tx) { return editRecords(tx, ids, patchFor); });
}

Result<Changed> Records::remove(const QList<RecordId> &ids)
{
    return m_store.write(m_caller, Action::Remove, [&](Transaction &tx) { return trashRecords(tx, ids); });
}

Result<Changed> Records::remove(Kind kind, qint64 number)
{
    return m_store.write(m_caller, Action::Remove, [&](Transaction &tx) {
        const Result<Record> record = liveRecord(tx.sql(), m_caller, kind, number);
        return record ? trashRecords(tx, {record->id}) : record.error();
    });
}

} // namespace daybook
