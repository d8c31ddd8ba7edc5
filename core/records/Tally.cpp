#include "core/records/Tally.h"

#include "core/base/Text.h"

namespace daybook {

void Tally::add(Kind kind)
{
    entries += kind == Kind::Entry ? 1 : 0;
    memories += kind == Kind::Memory ? 1 : 0;
    notes += kind == Kind::Note ? 1 : 0;
}

QString Tally::text(Wording wording) const
{
    const bool isNew = wording == Wording::New;
    QStringList parts;
    if (entries > 0 || total() == 0)
        parts << counted(entries, isNew ? tr("%1 new entry") : tr("%1 entry"),
                         isNew ? tr("%1 new entries") : tr("%1 entries"));
    if (memories > 0)
        parts << counted(memories, isNew ? tr("%1 new memory") : tr("%1 memory"),
                         isNew ? tr("%1 new memories") : tr("%1 memories"));
    if (notes > 0)
        parts << counted(notes, isNew ? tr("%1 new note") : tr("%1 note"), isNew ? tr("%1 new notes") : tr("%1 notes"));
    const QString last = parts.takeLast();
    return parts.isEmpty() ? last : tr("%1 and %2").arg(parts.join(u", "_s), last);
}

} // namespace daybook
