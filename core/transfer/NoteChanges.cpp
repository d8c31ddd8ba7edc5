#include "core/transfer/NoteChanges.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Text.h"
#include "core/records/ChangeLog.h"
#include "core/records/ContentChecks.h"
#include "core/records/TreeShape.h"
#include "core/transfer/Recognition.h"

namespace daybook::transfer {
namespace {

QString startOfNameApart(const Incoming &note)
{
    constexpr qsizetype SuffixRoom = 80;
    return shortened(note.content.title, limits::NameCharacters - SuffixRoom) + u" ("_s + note.origin;
}

bool fitsBelow(Connection &sql, const Record &memory, const QUuid &parent)
{
    const QList<Record> above = tree::ancestors(sql, {.parent = parent});
    if (std::ranges::find(above, memory.id, &Record::id) != above.end())
        return false;
    QHash<QUuid, qsizetype> depths{{memory.uid, above.size() + 1}};
    for (const Record &below : tree::descendants(sql, memory.uid))
        depths.insert(below.uid, depths.value(below.parent) + 1);
    return *std::max_element(depths.cbegin(), depths.cend()) <= limits::TreeDepth;
}

} // namespace

Patch newInNote(Connection &sql, const Record &memory, const Incoming &note, const std::optional<QUuid> &parent)
{
    Patch patch{{}, note.content};
    patch.values.parent = parent.value_or(memory.parent);
    if (!(differingFields(memory, patch.values) & (note.given | Field::Parent)))
        return patch;

    const QList<Content> versions = standingVersions(sql, memory);
    const auto never = [&versions](const auto &holds) { return std::ranges::none_of(versions, holds); };
    // An earlier release kept the marks of `[[a]]` and `#a`.
    if (never([&](const Content &old) {
            return old.body == note.content.body && cleanTags(Kind::Memory, old.tags) == note.content.tags;
        }))
        patch.fields |= Field::Body | Field::Tags | Field::Properties;
    if (never([&](const Content &old) { return old.properties == note.content.properties; }))
        patch.fields |= Field::Properties;

    Fields place;
    place.setFlag(Field::Title, never([&](const Content &old) {
                      return memoryNameKey(old.title) == memoryNameKey(note.content.title)
                             || old.title.startsWith(startOfNameApart(note));
                  }));
    // Out of a private memory it would become public.
    place.setFlag(Field::Parent, never([&](const Content &old) { return old.parent == patch.values.parent; })
                                     && memory.isHidden == memory.isPrivate
                                     && fitsBelow(sql, memory, patch.values.parent));
    if (const Content moved = Patch{place, patch.values}.appliedTo(memory);
        place && !tree::child(sql, moved.parent, moved.title))
        patch.fields |= place;
    return patch;
}

bool followsASource(Connection &sql, const Record &memory)
{
    const QList<Revision> revisions = changelog::revisions(sql, memory);
    return !revisions.isEmpty() && revisions.first().change.action == Action::Import;
}

bool hasSaidAllOf(Connection &sql, const Record &memory, const Incoming &note)
{
    return std::ranges::any_of(standingVersions(sql, memory), [&](const Content &version) {
        Members properties = version.properties;
        properties.insert(note.content.properties);
        const auto hasTag = [&](const QString &tag) { return version.tags.contains(tag); };
        return version.body.trimmed() == note.content.body.trimmed() && properties == version.properties
               && std::ranges::all_of(note.content.tags, hasTag);
    });
}

QString nameApart(Connection &sql, const Incoming &note)
{
    QString name = startOfNameApart(note) + u')';
    for (int number = 2; tree::child(sql, note.content.parent, name); ++number)
        name = u"%1 %2)"_s.arg(startOfNameApart(note), QString::number(number));
    return name;
}

} // namespace daybook::transfer
