#include "core/transfer/Admission.h"

#include "core/records/Identity.h"
#include "core/records/Rules.h"

namespace daybook::transfer {

void admit(Incoming &record, const Caller &caller, Instant now)
{
    Content &content = record.content;
    if (caller.actor.isAutomatic()) {
        // A private record is not made public but withheld.
        content = Patch{PersonsFields & ~Fields(Field::Private), {}}.appliedTo(content);
        record.given &= ~PersonsFields;
    }
    if (!record.isVerbatim) {
        content.project = content.project.trimmed();
        content.tags = cleanTags(record.kind, content.tags);
    } else if (const QString joined = content.tags.join(u','); record.kind == Kind::Entry) {
        content.tags = joined.isEmpty() ? QStringList() : joined.split(u',');
    }
    if (!record.isDated)
        content.createdAt = now;
    if (record.kind == Kind::Entry)
        content.createdAt = std::chrono::floor<std::chrono::seconds>(content.createdAt);
    const bool isUntitled = record.isVerbatim && (record.kind == Kind::Entry || record.kind == Kind::Other)
                            && content.title.trimmed().isEmpty();
    record.admission = checkContent(record.kind, content, isUntitled ? ~Fields(Field::Title) : ~Fields());
    if (record.kind == Kind::Entry && record.admission)
        record.uidOfText = entryUid(content);
}

} // namespace daybook::transfer
