#include "ui/detail/Detail.h"

#include "core/base/Text.h"
#include "core/memory/TreeShape.h"
#include "core/time/TimeText.h"
#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

namespace daybook::details {
namespace {

constexpr qsizetype DetailBudget = 12'000;
constexpr qsizetype LeastFieldBudget = 400;
/// A longer title may be cut in the heading, so it is given again in full.
constexpr qsizetype LongestHeading = 40;

QString placeOf(Store &store, const Content &memory)
{
    const auto position = store.read([&](Connection &sql) -> Result<Position> { return tree::positionOf(sql, memory); })
                              .value_or(Position());
    return position.size() < 2 ? tr("The top level") : position.first(position.size() - 1).join(u" › "_s);
}

QString yesOrNo(bool value)
{
    return value ? tr("Yes") : tr("No");
}

/// With `isWhole`, the record is shown as it reads, without the fields that are empty.
QList<Detail::Part> fieldParts(Store &store, Kind kind, const Content &before, const Content &after, bool isWhole,
                               qsizetype budget)
{
    QList<Detail::Part> parts;
    const auto add = [&](const QString &label, const Diff &diff) {
        qsizetype allowed = std::max(budget, LeastFieldBudget);
        parts.append({label, abridged(diff, allowed)});
        budget = allowed;
    };
    const auto text = [&](const QString &label, const QString &old, const QString &now) {
        if (isWhole ? !now.isEmpty() : old != now)
            add(label, diffText(old, now));
    };
    const auto value = [&](const QString &label, const QString &old, const QString &now) {
        if (isWhole || old.isEmpty() || now.isEmpty() || old == now)
            return text(label, old, now);
        add(label,
            {{DiffPiece::Kind::Removed, old}, {DiffPiece::Kind::Remark, u"  →  "_s}, {DiffPiece::Kind::Added, now}});
    };
    const Fields changed = differingFields(before, after);

    if (!isWhole || after.title.size() > LongestHeading)
        text(kind == Kind::Memory ? tr("Name") : tr("Title"), before.title, after.title);
    if (kind == Kind::Memory && (isWhole || changed & Field::Parent))
        value(tr("Inside"), placeOf(store, before), placeOf(store, after));
    value(tr("Project"), before.project, after.project);
    text(tr("Tags"), before.tags.join(u", "_s), after.tags.join(u", "_s));
    if (changed & Field::CreatedAt)
        value(tr("Date"), localTime(before.createdAt, store.clock()), localTime(after.createdAt, store.clock()));
    if (changed & Field::Author)
        value(tr("Author"), before.author, after.author);
    if (changed & Field::Private || (isWhole && after.isPrivate))
        value(tr("Private"), yesOrNo(before.isPrivate), yesOrNo(after.isPrivate));
    if (changed & Field::Pinned)
        value(tr("Pinned"), yesOrNo(before.isPinned), yesOrNo(after.isPinned));
    text(tr("Text"), before.body, after.body);
    return parts;
}

Detail::Part remarkPart(const QString &text)
{
    return {.text = {{DiffPiece::Kind::Remark, text}}};
}

QList<Detail::Part> changeParts(Store &store, const RecordChange &change, qsizetype budget)
{
    const auto &[before, stateBefore] = change.before;
    const auto &[after, stateAfter] = change.after;
    if (stateAfter == State::Purged || stateAfter == State::Absent)
        return {remarkPart(tr("Its text is gone for good."))};
    const bool isWhole =
        stateBefore != stateAfter
        && (stateBefore == State::Absent || !(differingFields(before, after) & ~Fields(Field::UpdatedAt)));
    QList<Detail::Part> parts = fieldParts(store, change.record.kind, isWhole ? after : before, after, isWhole, budget);
    if (isInTrash(stateAfter) != isInTrash(stateBefore))
        parts.prepend(
            remarkPart(isInTrash(stateAfter) ? tr("Moved to the trash.") : tr("Brought back from the trash.")));
    return parts;
}

Diff sideOf(const Diff &diff, DiffPiece::Kind own)
{
    Diff side;
    for (const auto &[kind, text] : diff) {
        if (kind == own)
            side.append({DiffPiece::Kind::Marked, text});
        else if (kind == DiffPiece::Kind::Same)
            side.append({kind, text});
    }
    qsizetype budget = DetailBudget / 2;
    return side.isEmpty() ? Diff{{DiffPiece::Kind::Remark, tr("Empty")}} : abridged(side, budget);
}

} // namespace

QList<Detail::Part> ofChanges(Store &store, const Page<RecordChange> &changes)
{
    QList<Detail::Part> parts;
    for (const RecordChange &change : changes.items) {
        if (changes.total > 1) {
            parts.append({.label = change.label.isEmpty() ? wording::nameOf(change.record) : change.label,
                          .heads = change.record.id});
        }
        parts += changeParts(store, change, DetailBudget / changes.items.size());
    }
    if (const qint64 rest = changes.total - changes.items.size(); rest > 0)
        parts.append(remarkPart(tr("And %1.").arg(wording::quantity(rest, tr("more record"), tr("more records")))));
    return parts;
}

QList<Detail::Part> ofRecord(Store &store, const Record &record)
{
    return fieldParts(store, record.kind, record, record, true, DetailBudget);
}

QList<Detail::Part> ofConflict(const Conflict &conflict, const Clock &clock)
{
    const Diff diff = diffText(conflict.other.text, conflict.current.text);
    const auto part = [&](const QString &role, const Conflict::Side &side, DiffPiece::Kind own) {
        Diff text = sideOf(diff, own);
        text.prepend({DiffPiece::Kind::Remark, whoAndWhen(side.change, clock) + u'\n'});
        return Detail::Part{wording::dotted({conflict.origin(side), role}), text};
    };
    return {part(tr("In use"), conflict.current, DiffPiece::Kind::Added),
            part(tr("Not in use"), conflict.other, DiffPiece::Kind::Removed)};
}

QString whoAndWhen(const Change &change, const Clock &clock)
{
    return wording::dotted({oneLine(change.actor.displayName(), 60), timelabels::dayAndTime(change.time, clock)});
}

} // namespace daybook::details
