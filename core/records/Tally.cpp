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
        parts << counted(entries, isNew ? tr("new entry") : tr("entry"), isNew ? tr("new entries") : tr("entries"));
    if (memories > 0)
        parts << counted(memories, isNew ? tr("new memory") : tr("memory"),
                         isNew ? tr("new memories") : tr("memories"));
    if (notes > 0)
        parts << counted(notes, isNew ? tr("new note") : tr("note"), isNew ? tr("new notes") : tr("notes"));
    const QString last = parts.takeLast();
    return parts.isEmpty() ? last : tr("%1 and %2").arg(parts.join(u", "_s), last);
}

} // namespace daybook
