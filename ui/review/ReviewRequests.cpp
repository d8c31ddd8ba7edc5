#include "ui/review/ReviewRequests.h"

#include "core/base/Text.h"
#include "core/records/Records.h"
#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

namespace daybook::reviewrequests {
namespace {

constexpr qint64 MostListed = 500;

/// Numbers of different things, as keys of one list.
enum class Series { Suggestions, Conflicts, FilesGone, Duplicates, Count };

qint64 keyIn(Series series, qint64 number)
{
    return number * qint64(Series::Count) + qint64(series);
}

QString wishOf(const WaitingSuggestion &waiting)
{
    const QString who = oneLine(waiting.change.actor.displayName(), 40);
    if (waiting.successor)
        return tr("%1 suggests that “%2” replaces it").arg(who, waiting.successor->label);
    return (waiting.suggestion.type == Suggestion::Type::Remove ? tr("%1 suggests removing it")
                                                                : tr("%1 suggests an edit"))
        .arg(who);
}

Item itemOf(const Doubt &doubt, const Clock &clock)
{
    const bool isCopy = doubt.type == Doubt::Type::Duplicate;
    return {{.key = keyIn(isCopy ? Series::Duplicates : Series::FilesGone, doubt.record.id),
             .section = isCopy ? tr("Likely duplicates") : tr("Files that are gone"),
             .icon = isCopy ? Icon::Copy : Icon::File,
             .title = oneLine(doubt.record.label(), 200),
             .project = doubt.record.project,
             .detail = isCopy ? tr("Nearly the same as %1").arg(wording::nameOf(*doubt.earlier))
                              : tr("Gone: %1").arg(oneLine(doubt.goneFiles.join(u", "_s), 200)),
             .time = timelabels::ago(doubt.record.createdAt, clock)},
            doubt.record,
            doubt};
}

QList<Detail::Part> partsOf(Store &store, const WaitingSuggestion &waiting)
{
    const Record &record = waiting.record;
    if (waiting.suggestion.type != Suggestion::Type::Edit)
        return details::ofRecord(store, record);
    QList<Detail::Part> parts =
        details::ofDifference(store, record.kind, record, waiting.suggestion.proposed.appliedTo(record));
    if (waiting.overtaken.testAnyFlags(Field::Title | Field::Body))
        parts.prepend(
            {.text = {{DiffPiece::Kind::Remark,
                       tr("It has been edited since. Accepting keeps that, and puts the suggestion below it.")}}});
    return parts;
}

} // namespace

ReadRequest<QList<Item>> decisions()
{
    return [](Store &store) -> Result<QList<Item>> {
        const auto suggestions = Suggestions(store, Caller::window()).list({.limit = MostListed});
        RETURN_IF_FAILED(suggestions);
        const auto conflicts = Conflicts(store, Caller::window()).list({.limit = MostListed});
        RETURN_IF_FAILED(conflicts);
        QList<Item> items;
        for (const WaitingSuggestion &waiting : suggestions->items) {
            items.append({{.key = keyIn(Series::Suggestions, waiting.number),
                           .section = tr("Suggestions"),
                           .icon = Icon::Agent,
                           .tint = &theme::Colors::accent,
                           .title = waiting.mention.label,
                           .project = waiting.record.project,
                           .detail = wishOf(waiting),
                           .time = timelabels::ago(waiting.change.time, store.clock())},
                          waiting.record,
                          waiting});
        }
        for (const Conflict &conflict : conflicts->items) {
            items.append({{.key = keyIn(Series::Conflicts, conflict.id),
                           .section = tr("Conflicts"),
                           .icon = Icon::Warning,
                           .tint = &theme::Colors::warning,
                           .title = conflict.label,
                           .detail = wording::dotted({conflict.fieldLabel(), tr("Changed on two computers at once")}),
                           .time = timelabels::ago(conflict.current.change.time, store.clock())},
                          conflict.record,
                          conflict});
        }
        return items;
    };
}

SlowRequest<QList<Item>> doubts()
{
    return [](Store &store, const std::stop_token &stop) -> Result<QList<Item>> {
        const auto found = Doubts(store, Caller::window()).list(stop);
        RETURN_IF_FAILED(found);
        QList<Item> items;
        for (const Doubt &doubt : *found)
            items.append(itemOf(doubt, store.clock()));
        return items;
    };
}

ReadRequest<Detail> detail(const Item &item)
{
    return [item](Store &store) {
        Detail shown{item.row.title, wording::dotted({wording::nameOf(item.record), item.row.detail})};
        const auto *doubt = std::get_if<Doubt>(&item.subject);
        if (const auto *waiting = std::get_if<WaitingSuggestion>(&item.subject))
            shown.parts = partsOf(store, *waiting);
        else if (const auto *conflict = std::get_if<Conflict>(&item.subject))
            shown.parts = details::ofConflict(*conflict, store.clock());
        else if (doubt && doubt->earlier)
            shown.parts = details::ofDifference(store, Kind::Entry, *doubt->earlier, item.record)
                          + (doubt->earlier->body == item.record.body ? details::ofRecord(store, item.record)
                                                                      : QList<Detail::Part>());
        else
            shown.parts = details::ofRecord(store, item.record);
        return shown;
    };
}

ChangeRequest<AcceptedSuggestion> accept(qint64 suggestion)
{
    return [suggestion](Store &store) { return Suggestions(store, Caller::window()).accept(suggestion); };
}

ChangeRequest<Changed> dismiss(qint64 suggestion)
{
    return [suggestion](Store &store) { return Suggestions(store, Caller::window()).dismiss(suggestion); };
}

ChangeRequest<Changed> settle(qint64 conflict, Conflicts::Choice choice)
{
    return [conflict, choice](Store &store) { return Conflicts(store, Caller::window()).settle(conflict, choice); };
}

ChangeRequest<Changed> dismiss(const Doubt &doubt, bool confirms)
{
    return [doubt, confirms](Store &store) -> Result<Changed> {
        RETURN_IF_FAILED(Doubts(store, Caller::window()).dismiss(doubt));
        if (!confirms)
            return Changed();
        return Records(store, Caller::window()).editEach({doubt.record.id}, [](const Record &) {
            return Patch().set(&Content::isConfirmed, true);
        });
    };
}

} // namespace daybook::reviewrequests
