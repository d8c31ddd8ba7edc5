#include "app/cli/HistoryCommands.h"

#include "app/cli/ConversationCommands.h"
#include "app/cli/RecordOutput.h"
#include "core/base/Text.h"
#include "core/records/FieldText.h"
#include "core/records/Lookup.h"
#include "core/records/RecordJson.h"
#include "core/time/TimeText.h"

namespace daybook::cli {
namespace {

struct HistoryOptions
{
    ChangeId change = 0;
    std::optional<QString> conversation;
    Slice slice;
};

Result<> printChanges(const Context &context, Slice slice)
{
    Result<QList<ChangeSummary>> changes = History(context.store, context.caller).list({slice.limit + 1, slice.offset});
    RETURN_IF_FAILED(changes);
    const auto text = [&](const ChangeSummary &summary) { return changeSummaryText(summary, context.store.clock()); };
    if (changes->isEmpty())
        warn(tr("No changes to list."));
    printList(context, changes->mid(0, slice.limit), text, changeSummaryJson);
    if (changes->size() > slice.limit)
        mentionMore(slice);
    return {};
}

/// Each field that changed, with its old lines after `-` and its new ones after `+`.
QString changedFieldsText(const Context &context, const RecordChange &done)
{
    const bool isNew = done.before.state == State::Absent;
    const Fields changed = differingFields(done.before.content, done.after.content) & ~Fields(Field::UpdatedAt);
    QString text;
    for (const Field field : eachOf(changed)) {
        const auto lines = [&](const QString &mark, const Content &values) {
            const auto value = Lookup(context.store, context.caller).textOf(field, values);
            QString shown = value.value_or(QString());
            return shown.isEmpty() ? QString() : u'\n' + indented(mark + shown.replace(u'\n', u'\n' + mark));
        };
        text += u"\n  "_s + fieldLabel(done.record.kind, field)
                + (isNew ? QString() : lines(u"- "_s, done.before.content)) + lines(u"+ "_s, done.after.content);
    }
    return text;
}

QString recordChangeText(const Context &context, const RecordChange &done)
{
    const QString name = u'\n' + recordName(done.record, done.label);
    if (done.after.state == State::Purged || done.after.state == State::Absent)
        return name + tr("\n  Its text is gone for good.");
    if (isInTrash(done.after.state) == isInTrash(done.before.state))
        return name + changedFieldsText(context, done);
    return name + (isInTrash(done.after.state) ? tr("\n  Moved to the trash.") : tr("\n  Brought back from the trash."))
           + changedFieldsText(context, done);
}

Result<> printDetails(const Context &context, const HistoryOptions &options)
{
    const Result<Page<RecordChange>> page =
        History(context.store, context.caller).details(options.change, options.slice);
    RETURN_IF_FAILED(page);
    const auto side = [](const RecordChange &done, const Version &version) {
        if (version.state != State::Live)
            return Json(isInTrash(version.state) ? "in the trash" : "not there");
        return patchToJson({differingFields(done.before.content, done.after.content), version.content});
    };
    const auto text = [&](const RecordChange &done) { return recordChangeText(context, done); };
    const auto json = [&](const RecordChange &done) {
        Json object = changeJson(done.change);
        object.update({{"record", recordJson(context, done.record)},
                       {"before", side(done, done.before)},
                       {"after", side(done, done.after)}});
        return object;
    };
    if (!context.wantsJson && !page->items.isEmpty()) {
        print(tr("Change %1: %2")
                  .arg(QString::number(options.change), whenAndWho(page->items.first().change, context.store.clock())));
    }
    printPage(context, *page, options.slice, text, json);
    return {};
}

Result<> printHistory(const Context &context, const HistoryOptions &options)
{
    return options.change == 0 ? printChanges(context, options.slice) : printDetails(context, options);
}

Result<> revertChange(const Context &context, const HistoryOptions &options)
{
    if (options.conversation.has_value() == (options.change != 0))
        return Error{ErrorCode::Invalid, tr("Give either a change or --conversation ID. See `daybook undo --help`.")};
    if (options.conversation)
        return revertConversation(context, *options.conversation);
    const Result<Changed> undone = History(context.store, context.caller).undo(options.change);
    RETURN_IF_FAILED(undone);
    printChange(tr("Reverted %1.").arg(counted(undone->count, tr("%1 record"), tr("%1 records"))), undone->change);
    return {};
}

} // namespace

QString changeSummaryText(const ChangeSummary &summary, const Clock &clock)
{
    return u"%1  %2  %3: %4%5"_s.arg(QString::number(summary.change.id).rightJustified(5),
                                     localTime(summary.change.time, clock), summary.change.actor.displayName(),
                                     summary.text(), summary.isUndone ? tr(" (undone)") : QString());
}

Json changeSummaryJson(const ChangeSummary &summary)
{
    Json object = changeJson(summary.change);
    object.update({{"summary", summary.text()},
                   {"records", summary.recordCount},
                   {"undone", summary.isUndone},
                   {"conversation", textOrNull(summary.change.conversation)}});
    return object;
}

void addHistoryCommands(Command &root)
{
    auto &history = root.state<HistoryOptions>();
    root.subcommand("history", "List who changed what, or show one change")
        .optional("change", history.change, "The change to show", 1, Command::AnyId)
        .paged(history.slice)
        .withJson()
        .withPrivate()
        .run(history, printHistory);
    root.subcommand("undo", "Revert a change, or all of a conversation's")
        .optional("change", history.change, "From `daybook history`", 1, Command::AnyId)
        .optional("--conversation", history.conversation, "From `daybook conversations`")
        .withPrivate()
        .run(history, revertChange);
}

} // namespace daybook::cli
