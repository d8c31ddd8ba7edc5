#include "ui/detail/Detail.h"

#include "core/base/Text.h"
#include "core/records/FieldText.h"
#include "core/records/Lookup.h"
#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

namespace daybook::details {
namespace {

constexpr qsizetype DetailBudget = 12'000;
constexpr qsizetype LeastFieldBudget = 400;
/// A longer title may be cut in the heading, so it is given again in full.
constexpr qsizetype LongestHeading = 40;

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
    const auto read = [&](Field field, const Content &values) {
        if (field == Field::CreatedAt && values.createdAt != Instant())
            return timelabels::dayAndTime(values.createdAt, store.clock());
        return Lookup(store, Caller::window()).textOf(field, values).value_or(QString());
    };
    // A text is compared word by word, and any other value as a whole.
    const auto show = [&](Field field) {
        const QString old = read(field, before);
        const QString now = read(field, after);
        if (isWhole ? now.isEmpty() : old == now)
            return;
        const bool isText = field == Field::Title || field == Field::Tags || field == Field::Body;
        add(fieldLabel(kind, field), isText || isWhole || old.isEmpty() || now.isEmpty()
                                         ? diffText(old, now)
                                         : Diff{{DiffPiece::Kind::Removed, old},
                                                {DiffPiece::Kind::Remark, u"  →  "_s},
                                                {DiffPiece::Kind::Added, now}});
        parts.last().isByLines = field == Field::Body && !isWhole;
    };

    Fields shown = differingFields(before, after);
    if (isWhole) {
        shown |= Field::Project | Field::Tags | Field::Body;
        shown.setFlag(Field::Title, after.title.size() > LongestHeading);
        shown |= kind == Kind::Memory ? Field::Parent : Fields();
        shown |= after.isPrivate ? Field::Private : Fields();
    }
    QList<Field> order = eachOf(shown & ~(Field::UpdatedAt | Field::Title | Field::Parent | Field::Body));
    order = eachOf(shown & (Field::Title | Field::Parent)) + order + eachOf(shown & Field::Body);
    for (const Field field : std::as_const(order))
        show(field);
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
        parts.append(
            remarkPart(tr("And %1.").arg(wording::quantity(rest, tr("%1 more record"), tr("%1 more records")))));
    return parts;
}

QList<Detail::Part> ofDifference(Store &store, Kind kind, const Content &before, const Content &after)
{
    return fieldParts(store, kind, before, after, false, DetailBudget);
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

Result<Detail> ofChange(Store &store, const ChangeSummary &summary)
{
    constexpr qint64 MostDetailedRecords = 25;
    const auto changes = History(store, Caller::window()).details(summary.change.id, {.limit = MostDetailedRecords});
    RETURN_IF_FAILED(changes);
    const QString title = titleOf(summary);
    const QString description = describe(summary);
    return Detail{
        title,
        wording::dotted({description == title ? QString() : description, whoAndWhen(summary.change, store.clock()),
                         summary.isUndone ? tr("Reverted") : QString()}),
        ofChanges(store, *changes)};
}

QString describe(ChangeSummary summary)
{
    summary.label.clear();
    return summary.text();
}

QString titleOf(const ChangeSummary &summary)
{
    return summary.recordCount == 1 && !summary.label.isEmpty() ? summary.label : describe(summary);
}

QString whoAndWhen(const Change &change, const Clock &clock)
{
    return wording::dotted({oneLine(change.actor.displayName(), 60), timelabels::dayAndTime(change.time, clock)});
}

} // namespace daybook::details
