#include "core/transfer/writers/LinkedNames.h"

#include "core/base/Json.h"
#include "core/records/LinkText.h"
#include "core/records/RecordTable.h"

namespace daybook::transfer {

LinkedNames::LinkedNames(Selection &selection)
{
    for (const RecordId id : selection.ids()) {
        selection.checkStop();
        const Record record = records::byId(selection.sql(), id).value_or(Record());
        for (const QString &key : linktext::keysIn(record)) {
            const QUuid target = linktext::boundTo(record, key);
            ++(target.isNull() ? m_unbound : m_bound[target])[linktext::lastPartOf(key)];
        }
    }
}

QString LinkedNames::of(const Record &record) const
{
    Uses uses = m_bound.value(record.uid);
    for (const QString &key : m_unbound.isEmpty() ? QStringList() : linktext::namesOf(record)) {
        if (m_unbound.contains(key))
            uses[key] += m_unbound.value(key);
    }
    if (uses.isEmpty())
        return {};
    const QString key = std::max_element(uses.cbegin(), uses.cend()).key();
    QStringList spellings{record.title};
    for (const Json &alias : parseJson(record.properties.value(u"aliases"_s).toStdString()).value_or(Json()))
        spellings << (alias.is_string() ? alias.get<QString>() : QString());
    const auto own = std::ranges::find(std::as_const(spellings), key, linktext::keyOf);
    return own == spellings.cend() ? key : *own;
}

} // namespace daybook::transfer
