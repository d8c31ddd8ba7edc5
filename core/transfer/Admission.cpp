#include "core/transfer/Admission.h"

#include "core/records/Identity.h"
#include "core/records/Rules.h"

namespace daybook::transfer {

bool place(Incoming &record, const Placement &placement)
{
    Content &content = record.content;
    if (placement.kind && record.kind != *placement.kind
        && (record.kind == Kind::Entry || record.kind == Kind::Memory)) {
        if (!record.given)
            return false;
        // As the other kind it is another record, which a second such import knows again.
        const QString key = record.uid.isNull() ? content.title + u'\n' + content.body : record.uid.toString();
        record.uid = derivedUid({kindName(*placement.kind), key});
        record.kind = *placement.kind;
        Fields kept = Field::Title | Field::Body | Field::Tags | Field::Files | Field::Properties;
        record.given &= kept;
        kept |= Field::CreatedAt | Field::UpdatedAt | Field::Private | Field::Pinned;
        content = Patch{kept, content}.appliedTo({});
        record.isVerbatim = false;
        record.number = 0;
        record.access = {};
        record.origin.clear();
    }
    if (record.kind == Kind::Memory && content.parent.isNull())
        content.parent = placement.parent;
    if (placement.project && (record.kind == Kind::Entry || record.kind == Kind::Note))
        content.project = *placement.project;
    content.isPrivate |= placement.isPrivate && isWritten(record.kind);
    return true;
}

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
