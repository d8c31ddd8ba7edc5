#include "core/records/FieldText.h"

#include "core/records/RecordTable.h"
#include "core/records/TreeShape.h"
#include "core/time/TimeText.h"

namespace daybook {
namespace {

QString parentText(Connection &sql, const Caller &caller, const QUuid &uid)
{
    if (uid.isNull())
        return tr("The top level");
    const auto parent = records::byUid(sql, uid);
    if (!parent || !caller.sees(*parent) || parent->title.isEmpty())
        return tr("A memory that is not here");
    return tree::positionOf(sql, *parent).join(u" › "_s);
}

} // namespace

QString fieldName(Field field)
{
    QString found;
    forEachField([&](Field each, const char *name, auto) {
        if (each == field)
            found = QString::fromLatin1(name);
    });
    return found;
}

QString fieldLabel(Kind kind, Field field)
{
    switch (field) {
    case Field::CreatedAt:
        return tr("Date");
    case Field::UpdatedAt:
        return tr("Edited");
    case Field::Project:
        return tr("Project");
    case Field::Title:
        return kind == Kind::Entry ? tr("Title") : tr("Name");
    case Field::Tags:
        return tr("Tags");
    case Field::Author:
        return tr("Author");
    case Field::Parent:
        return tr("Inside");
    case Field::Private:
        return tr("Private");
    case Field::Pinned:
        return tr("Pinned");
    case Field::Body:
        break;
    }
    return tr("Text");
}

QString fieldText(Connection &sql, const Caller &caller, const Clock &clock, Field field, const Content &values)
{
    const auto yesOrNo = [](bool value) { return value ? tr("Yes") : tr("No"); };
    switch (field) {
    case Field::CreatedAt:
        return localTime(values.createdAt, clock);
    case Field::UpdatedAt:
        return values.updatedAt ? localTime(*values.updatedAt, clock) : QString();
    case Field::Project:
        return values.project;
    case Field::Title:
        return values.title;
    case Field::Tags:
        return values.tags.join(u", "_s);
    case Field::Author:
        return values.author;
    case Field::Parent:
        return parentText(sql, caller, values.parent);
    case Field::Private:
        return yesOrNo(values.isPrivate);
    case Field::Pinned:
        return yesOrNo(values.isPinned);
    case Field::Body:
        break;
    }
    return values.body;
}

} // namespace daybook
