#include "core/transfer/readers/Reader.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"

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

void RecordSink::addUnless(const QString &fault, Incoming record)
{
    if (fault.isEmpty())
        add(std::move(record));
    else
        skip(record.where, fault);
}

} // namespace daybook::transfer
