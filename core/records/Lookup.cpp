#include "core/records/Lookup.h"

#include "core/records/FieldText.h"
#include "core/records/RecordTable.h"
#include "core/records/Rules.h"

namespace daybook {

Result<Record> Lookup::inAnyState(const QUuid &uid) const
{
    return m_store.read([&](Connection &sql) -> Result<Record> {
        if (const auto record = records::byUid(sql, uid); record && m_caller.sees(*record))
            return *record;
        Record absent;
        absent.state = State::Absent;
        return absent;
    });
}

Result<Record> Lookup::withText(RecordId id) const
{
    return m_store.read([&](Connection &sql) -> Result<Record> {
        if (const auto record = records::byId(sql, id); record && record->hasText() && m_caller.sees(*record))
            return *record;
        return Error{ErrorCode::NotFound, tr("That record is no longer in the store.")};
    });
}

Result<QList<QUuid>> Lookup::entryUids(const QList<qint64> &numbers) const
{
    QList<QUuid> uids;
    if (numbers.size() > limits::ReplacedPerEntry)
        return Error{ErrorCode::Invalid, tr("An entry can replace at most %1 others.").arg(limits::ReplacedPerEntry)};
    for (const qint64 number : numbers) {
        const auto entry =
            m_store.read([&](Connection &sql) { return liveRecord(sql, m_caller, Kind::Entry, number); });
        RETURN_IF_FAILED(entry);
        if (!uids.contains(entry->uid))
            uids.append(entry->uid);
    }
    return uids;
}

Result<QString> Lookup::textOf(Field field, const Content &values) const
{
    return m_store.read(
        [&](Connection &sql) -> Result<QString> { return fieldText(sql, m_caller, m_store.clock(), field, values); });
}

} // namespace daybook
