#include "ui/activity/Feed.h"

#include "core/base/Folding.h"
#include "core/base/Text.h"
#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

namespace daybook {
namespace {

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

/// One more than `limit`, if there are that many.
Result<QList<ChangeSummary>> matchingChanges(const History &history, const Feed &feed, qint64 limit,
                                             const std::stop_token &stop)
{
    constexpr qint64 PerRead = 500;
    if (feed.search.isEmpty() && feed.actions.isEmpty())
        return feed.isAgentsOnly ? history.listAutomatic({.limit = limit + 1}) : history.list({.limit = limit + 1});
    const QStringList words = folded(feed.search).split(u' ', Qt::SkipEmptyParts);
    QList<ChangeSummary> found;
    for (std::optional<ChangeId> before; found.size() <= limit && !stop.stop_requested();) {
        const auto next = history.list({.limit = PerRead}, before);
        RETURN_IF_FAILED(next);
        if (next->isEmpty())
            break;
        before = next->last().change.id;
        std::ranges::copy_if(*next, std::back_inserter(found), [&](const ChangeSummary &summary) {
            const Change &change = summary.change;
            const QString text =
                folded(summary.text() + u' ' + change.actor.displayName() + u' ' + summary.firstRecord.project);
            return (!feed.isAgentsOnly || change.actor.isAutomatic())
                   && (feed.actions.isEmpty() || feed.actions.contains(change.action))
                   && std::ranges::all_of(words, [&text](const QString &word) { return text.contains(word); });
        });
    }
    return found;
}

Result<Feed::Listing> listChanges(Store &store, const Feed &feed, qint64 limit, const std::stop_token &stop)
{
    const History history(store, Caller::window());
    const auto latest = history.latest();
    RETURN_IF_FAILED(latest);
    const auto summaries = matchingChanges(history, feed, limit, stop);
    RETURN_IF_FAILED(summaries);
    Feed::Listing listing{.hasMore = summaries->size() > limit, .latest = *latest};
    for (const ChangeSummary &summary : summaries->mid(0, limit)) {
        Row row = rowOfChange(summary.change, store.clock());
        row.title = details::titleOf(summary);
        if (const QString description = details::describe(summary); description != row.title)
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
        row.detail = wording::dotted({row.detail, details::describe({version.change, 1, version.record})});
        listing.rows.append(row);
    }
    return listing;
}

Result<Feed::Item> changeItem(Store &store, ChangeId change)
{
    const auto summary = History(store, Caller::window()).summary(change);
    RETURN_IF_FAILED(summary);
    const auto detail = details::ofChange(store, *summary);
    RETURN_IF_FAILED(detail);
    const bool hasText = summary->firstRecord.hasText();
    return Feed::Item{.key = change,
                      .detail = *detail,
                      .record = summary->recordCount == 1 && hasText ? summary->firstRecord.id : 0,
                      .isRevertible = !summary->isUndone && hasText};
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

} // namespace

Result<Feed::Listing> Feed::list(Store &store, qint64 limit, const std::stop_token &stop) const
{
    return subject == Subject::Changes ? listChanges(store, *this, limit, stop) : listVersions(store, record, limit);
}

Result<Feed::Item> Feed::item(Store &store, qint64 key) const
{
    return subject == Subject::Changes ? changeItem(store, key) : versionItem(store, record, key);
}

} // namespace daybook
