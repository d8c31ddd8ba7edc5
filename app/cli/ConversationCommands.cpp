#include "app/cli/ConversationCommands.h"

#include "app/cli/HistoryCommands.h"
#include "app/cli/RecordOutput.h"
#include "core/base/Text.h"
#include "core/receipts/Receipts.h"
#include "core/time/TimeText.h"

namespace daybook::cli {
namespace {

struct ConversationOptions
{
    std::optional<QString> id;
    Slice slice;
};

Json receiptHeadingJson(const Receipt &receipt)
{
    return {{"id", receipt.id},
            {"client", textOrNull(receipt.client)},
            {"project", textOrNull(receipt.project)},
            {"started", utcIsoTime(receipt.started)},
            {"last_active", utcIsoTime(receipt.lastActive)},
            {"told_count", receipt.told.size()},
            {"change_count", receipt.changes.size()}};
}

Json toldItemJson(const ToldItem &item)
{
    const Telling &telling = item.telling;
    return {{"time", utcIsoTime(telling.time)},
            {"occasion", occasionName(telling.occasion)},
            {"reason", item.reason()},
            {"detail", textOrNull(telling.detail)},
            {"subagent", textOrNull(telling.agent)},
            {"kind", item.record ? Json(item.record->kindName()) : Json()},
            {"id", item.record ? Json(item.record->number) : Json()},
            {"title", item.record ? Json(item.label) : Json()}};
}

QString receiptHeading(const Receipt &receipt, const Clock &clock)
{
    QStringList facts{localTime(receipt.started, clock), oneLine(receipt.client, 60), oneLine(receipt.project, 100),
                      tr("told of %1").arg(receipt.told.size()),
                      counted(receipt.changes.size(), tr("%1 change"), tr("%1 changes"))};
    facts.removeAll(QString());
    return oneLine(receipt.id, 200) + u"  "_s + facts.join(u" · ");
}

QString toldItemText(const ToldItem &item, const Receipt &receipt, const Clock &clock)
{
    const QString subject = item.record                         ? recordName(*item.record, item.label)
                            : item.telling.detail == receipt.id ? tr("its own work before the compaction")
                                                                : tr("the work of %1").arg(item.telling.detail);
    return u"  %1  %2  (%3)"_s.arg(localTime(item.telling.time, clock), subject, item.reason());
}

void printReceipt(const Receipt &receipt, const Clock &clock)
{
    print(receiptHeading(receipt, clock));
    print(u'\n' + (receipt.told.isEmpty() ? tr("It was told nothing on this machine.") : tr("Told or read:")));
    if (receipt.isCut)
        print(tr("  Only the last %1 are kept.").arg(grouped(ReceiptFiles::MostLines)));
    for (const ToldItem &item : receipt.told)
        print(toldItemText(item, receipt, clock));
    print(u'\n' + (receipt.changes.isEmpty() ? tr("It changed nothing.") : tr("Changes:")));
    for (const ChangeSummary &summary : receipt.changes)
        print(changeSummaryText(summary, clock));
    if (!std::ranges::all_of(receipt.changes, &ChangeSummary::isUndone))
        print(u'\n' + tr("To take them back: daybook undo --conversation %1").arg(oneLine(receipt.id, 200)));
}

Result<> showReceipt(const Context &context, const QString &id)
{
    const Result<Receipt> receipt = Receipts(context.store, context.caller).get(id);
    RETURN_IF_FAILED(receipt);
    if (!context.wantsJson) {
        printReceipt(*receipt, context.store.clock());
        return {};
    }
    Json json = receiptHeadingJson(*receipt);
    json.update({{"told_is_cut", receipt->isCut}, {"told", Json::array()}, {"changes", Json::array()}});
    for (const ToldItem &item : receipt->told)
        json["told"].push_back(toldItemJson(item));
    for (const ChangeSummary &summary : receipt->changes)
        json["changes"].push_back(changeSummaryJson(summary));
    printJson(json);
    return {};
}

Result<> showConversations(const Context &context, const ConversationOptions &options)
{
    if (options.id)
        return showReceipt(context, *options.id);
    const Result<Page<Receipt>> page = Receipts(context.store, context.caller).list(options.slice);
    RETURN_IF_FAILED(page);
    if (page->items.isEmpty())
        warn(tr("No conversations to list."));
    const auto text = [&context](const Receipt &receipt) { return receiptHeading(receipt, context.store.clock()); };
    printPage(context, *page, options.slice, text, receiptHeadingJson);
    return {};
}

} // namespace

Result<> revertConversation(const Context &context, const QString &id)
{
    const Result<JointlyUndone> undone = Receipts(context.store, context.caller).undo(id);
    RETURN_IF_FAILED(undone);
    QStringList left;
    for (const JointlyUndone::Left &each : undone->left)
        left.append(u"  "_s + each.reason);
    if (!left.isEmpty())
        left.prepend(tr("Left %1:").arg(counted(left.size(), tr("%1 change"), tr("%1 changes"))));
    if (undone->change == 0 && !left.isEmpty())
        return Error{ErrorCode::Conflict, tr("Nothing was reverted. %1").arg(left.join(u'\n'))};
    printChange(tr("Reverted %1.").arg(counted(undone->revertedChanges, tr("%1 change"), tr("%1 changes"))),
                undone->change);
    if (!left.isEmpty())
        print(left.join(u'\n'));
    return {};
}

void addConversationCommands(Command &root)
{
    auto &options = root.state<ConversationOptions>();
    root.subcommand("conversations", "List Claude's conversations, or show what one was told and changed")
        .optional("id", options.id, "The client's session id, or its start")
        .paged(options.slice)
        .withJson()
        .withPrivate()
        .run(options, showConversations);
}

} // namespace daybook::cli
