#include "core/transfer/readers/Reader.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/records/ContentChecks.h"

namespace daybook::transfer {
void Incoming::setDate(std::optional<Instant> time)
{
    isDated = time.has_value();
    content.createdAt = time.value_or(Instant());
}

void Incoming::fitTitle()
{
    constexpr qsizetype MadeUpLength = 100;
    if (content.title.trimmed().isEmpty()) {
        content.title = oneLine(content.body.trimmed().section(u'\n', 0, 0), MadeUpLength);
    } else if (characterCount(content.title) > limits::NameCharacters) {
        content.body = content.body.isEmpty() ? content.title : content.title + u"\n\n"_s + content.body;
        content.title = oneLine(content.title, MadeUpLength);
    }
}

void Incoming::fitTags(const QString &key)
{
    QStringList fitting;
    QStringList others;
    for (const QString &tag : cleanTags(kind, content.tags)) {
        const bool fits = characterCount(tag) <= limits::TagCharacters && fitting.size() < limits::TagsPerRecord;
        (fits ? fitting : others) << tag;
    }
    content.tags = fitting;
    setProperty(key, others.size() == 1 ? Json(others.first()) : Json(others));
}

void Incoming::setProperty(const QString &key, const Json &value)
{
    if (value.empty() || (value.is_string() && value.get_ref<const std::string &>().empty()))
        return;
    content.properties.insert(key, QByteArray::fromStdString(dumpJson(value)));
    given |= Field::Properties;
}

void RecordSink::addUnless(const QString &fault, Incoming record)
{
    if (fault.isEmpty())
        add(std::move(record));
    else
        skip(record.where, fault);
}

} // namespace daybook::transfer
