#include "ui/activity/Feed.h"

#include "core/base/Text.h"
#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

namespace daybook {
namespace {

constexpr qint64 MostDetailedRecords = 25;
constexpr Slice AllConflicts{.limit = std::numeric_limits<int>::max()};

Icon iconOfActor(Actor::Role role)
{
    switch (role) {
    case Actor::Role::Window:
        return Icon::Person;
    case Actor::Role::Agent:
    case Actor::Role::Hook:
        return Icon::Agent;
    case Actor::Role::Import:
        return Icon::Import;
    case Actor::Role::Merge:
        return Icon::Sync;
    case Actor::Role::CommandLine:
    case Actor::Role::Outside:
    case Actor::Role::Other:
        break;
    }
    return Icon::Terminal;
}

/// `Edited entry 42`: what the summary says, without the record's own words.
QString describeChange(ChangeSummary summary)
{
    summary.label.clear();
    return summary.text();
}

/// The record's own words if the change is about one, else what was done.
QString titleOf(const ChangeSummary &summary)
{
    return summary.recordCount == 1 && !summary.label.isEmpty() ? summary.label : describeChange(summary);
}

Row rowOfChange(const Change &change, const Clock &clock)
{
    const bool takesAway = change.action == Action::Remove || change.action == Action::Purge;
    const auto usual = change.actor.isAutomatic() ? &theme::Colors::accent : &theme::Colors::secondary;
    return {.key = change.id,
            .section = timelabels::day(clock.local(change.time).date(), clock),
            .icon = iconOfActor(change.actor.role),
            .tint = takesAway ? &theme::Colors::danger : usual,
            .detail = oneLine(change.actor.displayName(), 60),
            .time = timelabels::timeOfDay(change.time, clock)};
}

Result<Feed::Listing> listChanges(Store &store, const Feed &feed, qint64 limit)
{
    const History history(store, Caller::window());
    const auto latest = history.latest();
    RETURN_IF_FAILED(latest);
    const auto summaries =
        feed.isAgentsOnly ? history.listAutomatic({.limit = limit + 1}) : history.list({.limit = limit + 1});
    RETURN_IF_FAILED(summaries);
    Feed::Listing listing{.hasMore = summaries->size() > limit, .latest = *latest};
    for (const ChangeSummary &summary : summaries->mid(0, limit)) {
        Row row = rowOfChange(summary.change, store.clock());
        row.title = titleOf(summary);
        if (const QString description = describeChange(summary); description != row.title)
            row.detail = wording::dotted({row.detail, description});
        row.badge = summary.isUndone ? tr("Reverted") : QString();
        row.isDimmed = summary.isUndone;
        row.isNew = summary.change.actor.isAutomatic() && summary.change.id > feed.seenUpTo;
        row.isPrivate = summary.recordCount == 1 && summary.firstRecord.isHidden;
        listing.rows.append(row);
    }
    return listing;
}

Result<Feed::Listing> listVersions(Store &store, RecordId record, qint64 limit)
{
    const auto versions = History(store, Caller::window()).versions(record);
    RETURN_IF_FAILED(versions);
    Feed::Listing listing{.hasMore = versions->size() > limit};
    for (const RecordChange &version : versions->mid(0, limit)) {
        Row row = rowOfChange(version.change, store.clock());
        row.title = tr("Version %1").arg(versions->size() - listing.rows.size());
        row.detail = wording::dotted({row.detail, describeChange({version.change, 1, version.record})});
        listing.rows.append(row);
    }
    return listing;
}

Result<Feed::Listing> listConflicts(Store &store, qint64 limit)
{
    const auto conflicts = Conflicts(store, Caller::window()).list({.limit = limit});
    RETURN_IF_FAILED(conflicts);
    Feed::Listing listing{.hasMore = conflicts->total > limit};
    for (const Conflict &conflict : conflicts->items) {
        listing.rows.append({.key = conflict.id,
                             .icon = Icon::Warning,
                             .tint = &theme::Colors::warning,
                             .title = conflict.label,
                             .detail = wording::dotted({wording::nameOf(conflict.record), conflict.fieldLabel()}),
                             .time = timelabels::ago(conflict.current.change.time, store.clock())});
    }
    return listing;
}

Result<Feed::Item> changeItem(Store &store, ChangeId change)
{
    const History history(store, Caller::window());
    const auto changes = history.details(change, {.limit = MostDetailedRecords});
    RETURN_IF_FAILED(changes);
    const auto found = history.summary(change);
    RETURN_IF_FAILED(found);
    const ChangeSummary &summary = *found;

    const QString title = titleOf(summary);
    const QString description = describeChange(summary);
    const QString subtitle = wording::dotted({description == title ? QString() : description,
                                              details::whoAndWhen(summary.change, store.clock()),
                                              summary.isUndone ? tr("Reverted") : QString()});
    return Feed::Item{.key = change,
                      .detail = {title, subtitle, details::ofChanges(store, *changes)},
                      .record = changes->total == 1 && summary.firstRecord.hasText() ? summary.firstRecord.id : 0,
                      .isRevertible = !summary.isUndone && summary.firstRecord.hasText()};
}

Result<Feed::Item> versionItem(Store &store, RecordId record, ChangeId change)
{
    const auto versions = History(store, Caller::window()).versions(record);
    RETURN_IF_FAILED(versions);
    const auto version = std::ranges::find(*versions, change, [](const RecordChange &one) { return one.change.id; });
    if (version == versions->end())
        return Error{ErrorCode::NotFound, tr("That version no longer exists.")};

    const Content &then = version->after.content;
    const QString place = tr("Version %1 of %2").arg(versions->end() - version).arg(versions->size());
    Feed::Item item{.key = change,
                    .detail = {version->label,
                               wording::dotted({place, details::whoAndWhen(version->change, store.clock())}),
                               details::ofChanges(store, {{*version}, 1})},
                    .record = version->record.hasText() ? record : 0};

    // Only what it says comes back: an old version must not make a private record public again, nor move a memory.
    Patch patch = Patch::between(version->record, then);
    patch.fields &= Field::Title | Field::Body | Field::Tags | Field::Project | Field::CreatedAt;
    if (patch.fields && version->record.isLive())
        item.restoring = patch;
    return item;
}

Result<Feed::Item> conflictItem(Store &store, qint64 id)
{
    const auto conflicts = Conflicts(store, Caller::window()).list(AllConflicts);
    RETURN_IF_FAILED(conflicts);
    const auto conflict = std::ranges::find(conflicts->items, id, &Conflict::id);
    if (conflict == conflicts->items.end())
        return Error{ErrorCode::NotFound, tr("That conflict has been settled.")};
    const QString subtitle = wording::dotted(
        {wording::nameOf(conflict->record), conflict->fieldLabel(), tr("Changed on two computers at once")});
    return Feed::Item{.key = id,
                      .detail = {conflict->label, subtitle, details::ofConflict(*conflict, store.clock())},
                      .record = conflict->record.id,
                      .canKeepBoth = conflict->canKeepBoth()};
}

} // namespace

Result<Feed::Listing> Feed::list(Store &store, qint64 limit) const
{
    const auto conflicts = Conflicts(store, Caller::window()).count();
    RETURN_IF_FAILED(conflicts);
    Result<Listing> listing = subject == Subject::Changes    ? listChanges(store, *this, limit)
                              : subject == Subject::Versions ? listVersions(store, record, limit)
                                                             : listConflicts(store, limit);
    if (listing)
        listing->conflicts = *conflicts;
    return listing;
}

Result<Feed::Item> Feed::item(Store &store, qint64 key) const
{
    if (subject == Subject::Changes)
        return changeItem(store, key);
    return subject == Subject::Versions ? versionItem(store, record, key) : conflictItem(store, key);
}

} // namespace daybook
