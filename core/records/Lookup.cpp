#include "core/records/Lookup.h"

#include "core/records/FieldText.h"
#include "core/records/RecordTable.h"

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

Result<QString> Lookup::textOf(Field field, const Content &values) const
{
    return m_store.read(
        [&](Connection &sql) -> Result<QString> { return fieldText(sql, m_caller, m_store.clock(), field, values); });
}

} // namespace daybook
