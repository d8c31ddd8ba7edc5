#include "ui/conversations/ConversationRequests.h"

#include "core/base/Text.h"
#include "core/capture/ConversationList.h"
#include "core/receipts/HintRests.h"
#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

namespace daybook::conversationrequests {
namespace {

bool wasAskedFor(const ToldItem &item)
{
    return item.telling.occasion == Occasion::Tool || item.telling.occasion == Occasion::Command;
}

QString reasonOf(const ToldItem &item)
{
    const QString reason = item.reason();
    return reason.left(1).toUpper() + reason.mid(1);
}

QString titleOfTold(const ToldItem &item)
{
    return item.record ? item.label : tr("The unfinished task of an earlier conversation");
}

Row rowOfTold(const ToldItem &item, bool isResting, const Clock &clock)
{
    const bool hints = isHint(item.telling.occasion);
    return {.section = wasAskedFor(item) ? tr("It read") : tr("It was told"),
            .icon = hints               ? Icon::Hint
                    : wasAskedFor(item) ? Icon::Eye
                                        : Icon::Info,
            .tint = hints ? &theme::Colors::warning : &theme::Colors::secondary,
            .title = titleOfTold(item),
            .detail = reasonOf(item),
            .time = timelabels::timeOfDay(item.telling.time, clock),
            .badge = isResting ? tr("Not useful") : QString(),
            .isDimmed = isResting};
}

} // namespace

RecordId Line::record() const
{
    if (told)
        return told->record ? told->record->id : 0;
    return change && change->recordCount == 1 && change->firstRecord.hasText() ? change->firstRecord.id : 0;
}

ReadRequest<Listing> listing(qint64 limit)
{
    return [limit](Store &store) -> Result<Listing> {
        const auto page = listConversations(store, Caller::window(), {.limit = limit});
        RETURN_IF_FAILED(page);
        const Clock &clock = store.clock();
        Listing loaded{.hasMore = page->total > limit};
        for (const auto &[receipt, task, isRunning] : page->items) {
            const qint64 key = qint64(qHash(receipt.id) >> 1) | 1;
            const QString written = receipt.changes.isEmpty()
                                        ? QString()
                                        : wording::quantity(receipt.changes.size(), tr("%1 change"), tr("%1 changes"));
            loaded.ids.insert(key, receipt.id);
            loaded.rows.append({.key = key,
                                .section = timelabels::day(clock.local(receipt.lastActive).date(), clock),
                                .icon = Icon::Conversation,
                                .tint = isRunning ? &theme::Colors::success : &theme::Colors::secondary,
                                .title = task.isEmpty()
                                             ? tr("Begun at %1").arg(timelabels::timeOfDay(receipt.started, clock))
                                             : oneLine(task, 200),
                                .project = receipt.project,
                                .detail = wording::dotted({receipt.client, receipt.branch, written}),
                                .time = isRunning ? tr("Running") : timelabels::timeOfDay(receipt.lastActive, clock)});
        }
        return loaded;
    };
}

ReadRequest<ReceiptRows> receipt(const QString &conversation)
{
    return [conversation](Store &store) -> Result<ReceiptRows> {
        const Result<Receipt> found = Receipts(store, Caller::window()).get(conversation);
        RETURN_IF_FAILED(found);
        const Clock &clock = store.clock();
        ReceiptRows loaded;
        const auto add = [&loaded](qint64 key, Row row, const Line &line) {
            row.key = key;
            loaded.rows.append(row);
            loaded.lines.insert(key, line);
        };
        // The brief is long, and much the same each time, so it comes last.
        QList<std::pair<qint64, ToldItem>> told;
        for (const ToldItem &item : found->told)
            told.append({-1 - told.size(), item});
        std::ranges::stable_sort(told, {}, [](const auto &each) {
            return std::pair(!wasAskedFor(each.second), each.second.telling.occasion == Occasion::Brief);
        });
        for (const ChangeSummary &summary : found->changes) {
            add(summary.change.id,
                {.section = tr("It wrote"),
                 .icon = Icon::Edit,
                 .tint = &theme::Colors::accent,
                 .title = details::titleOf(summary),
                 .detail = details::describe(summary),
                 .time = timelabels::timeOfDay(summary.change.time, clock),
                 .badge = summary.isUndone ? tr("Reverted") : QString(),
                 .isDimmed = summary.isUndone},
                {.change = summary});
            if (!summary.isUndone && summary.change.undoes.isNull())
                loaded.standing.append(summary.change.id);
        }
        const HintRests rests(store.path());
        for (const auto &[key, item] : std::as_const(told)) {
            const Occasion occasion = item.telling.occasion;
            const bool isResting =
                isHint(occasion) && item.record && rests.resting(occasion, clock.now()).contains(item.record->id);
            add(key, rowOfTold(item, isResting, clock), {.told = item, .isResting = isResting});
        }
        return loaded;
    };
}

ReadRequest<Detail> detail(const Line &line)
{
    return [line](Store &store) -> Result<Detail> {
        if (line.change)
            return details::ofChange(store, *line.change);
        const ToldItem &item = *line.told;
        Detail shown{titleOfTold(item),
                     wording::dotted({reasonOf(item), timelabels::dayAndTime(item.telling.time, store.clock())})};
        if (item.record)
            shown.parts = details::ofRecord(store, *item.record);
        if (!item.record || item.record->updatedAt > item.telling.time) {
            shown.parts.prepend({.text = {{DiffPiece::Kind::Remark,
                                           item.record ? tr("It has been edited since. This is how it reads now.")
                                                       : tr("The words of a handoff are not kept.")}}});
        }
        return shown;
    };
}

ChangeRequest<std::optional<Instant>> setResting(const ToldItem &hint, bool isResting)
{
    return [record = hint.record->id, occasion = hint.telling.occasion,
            isResting](Store &store) -> Result<std::optional<Instant>> {
        const HintRests rests(store.path());
        if (!isResting) {
            RETURN_IF_FAILED(rests.withdraw(record, occasion));
            return std::optional<Instant>();
        }
        const Result<Instant> end = rests.begin(record, occasion, store.clock().now());
        RETURN_IF_FAILED(end);
        return std::optional(*end);
    };
}

} // namespace daybook::conversationrequests
