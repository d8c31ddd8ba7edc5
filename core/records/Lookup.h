#pragma once

#include "core/records/Store.h"

namespace daybook {

/// Reads what Records does not give: records that are not live, and fields as text.
class Lookup
{
public:
    Lookup(Store &store, Caller caller) : m_store(store), m_caller(std::move(caller)) {}

    /// A record that is not there at all, or that the caller may not see, comes as State::Absent.
    Result<Record> inAnyState(const QUuid &uid) const;
    /// A record that is live or in the trash.
    Result<Record> withText(RecordId id) const;
    /// The uids of live entries, each once, for `replaces`.
    Result<QList<QUuid>> entryUids(const QList<qint64> &numbers) const;
    /// A field's value as a person reads it: tags joined by commas, a parent as its position.
    Result<QString> textOf(Field field, const Content &values) const;

private:
    Store &m_store;
    Caller m_caller;
};

} // namespace daybook
