#include "app/cli/HistoryCommands.h"

#include "app/cli/RecordOutput.h"
#include "core/backup/Backups.h"
#include "core/base/Text.h"
#include "core/history/History.h"
#include "core/history/Trash.h"
#include "core/records/PatchJson.h"
#include "core/time/TimeText.h"

namespace daybook::cli {
namespace {

struct HistoryOptions
{
    ChangeId change = 0;
    Slice slice;
};

struct TrashOptions
{
    Slice slice{.limit = 100};
    std::optional<QString> kind;
    QStringList ids;
    bool all = false;
    bool isConfirmed = false;
};

Json changeJson(const Change &change)
{
    return {{"change", change.id}, {"time", utcIsoTime(change.time)}, {"actor", change.actor.displayName()}};
}

Result<> printChanges(const Context &context, Slice slice)
{
    Result<QList<ChangeSummary>> changes = History(context.store, context.caller).list({slice.limit + 1, slice.offset});
    RETURN_IF_FAILED(changes);
    const auto text = [&](const ChangeSummary &summary) {
        return u"%1  %2  %3: %4%5"_s.arg(
            QString::number(summary.change.id).rightJustified(5), localTime(summary.change.time, context.store.clock()),
            summary.change.actor.displayName(), summary.text(), summary.isUndone ? tr(" (undone)") : QString());
    };
    const auto json = [](const ChangeSummary &summary) {
        Json object = changeJson(summary.change);
        object.update({{"summary", summary.text()}, {"records", summary.recordCount}, {"undone", summary.isUndone}});
        return object;
    };
    printList(context, changes->mid(0, slice.limit), text, json);
    if (changes->size() > slice.limit)
        mentionMore(slice);
    return {};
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
    const auto text = [&](const RecordChange &done) {
        return recordHeading(done.record, context.store.clock())
               + tr("\n    before: %1\n    after:  %2")
                     .arg(fromUtf8(dumpJson(side(done, done.before))), fromUtf8(dumpJson(side(done, done.after))));
    };
    const auto json = [&](const RecordChange &done) {
        Json object = changeJson(done.change);
        object.update({{"record", recordJson(done.record)},
                       {"before", side(done, done.before)},
                       {"after", side(done, done.after)}});
        return object;
    };
    printPage(context, *page, options.slice, text, json);
    return {};
}

Result<> printHistory(const Context &context, const HistoryOptions &options)
{
    return options.change == 0 ? printChanges(context, options.slice) : printDetails(context, options);
}

Result<> revertChange(const Context &context, const HistoryOptions &options)
{
    const Result<Changed> undone = History(context.store, context.caller).undo(options.change);
    RETURN_IF_FAILED(undone);
    printChange(tr("Reverted %1.").arg(counted(undone->count, tr("record"), tr("records"))), undone->change);
    return {};
}

Result<> printTrash(const Context &context, const TrashOptions &options)
{
    const Result<Page<TrashedRecord>> page = Trash(context.store, context.caller).list(options.slice);
    RETURN_IF_FAILED(page);
    if (page->total == 0)
        warn(tr("The trash is empty."));
    const auto text = [&](const TrashedRecord &item) {
        return tr("%1 %2: %3 (removed %4, %5)")
            .arg(kindName(item.record.kind), QString::number(item.record.number), oneLine(item.record.label(), 120),
                 localTime(item.removal.time, context.store.clock()), item.removal.actor.displayName());
    };
    const auto json = [](const TrashedRecord &item) {
        Json object = recordJson(item.record);
        object["removed"] = changeJson(item.removal);
        return object;
    };
    printPage(context, *page, options.slice, text, json);
    return {};
}

Result<QList<RecordId>> chosenInTrash(const Trash &trash, const TrashOptions &options)
{
    if (options.all && !options.kind)
        return trash.everything();
    const auto kind = kindNamed(options.kind.value_or(QString()));
    if (options.all || !kind || options.ids.isEmpty())
        return Error{ErrorCode::Invalid,
                     tr("Name records as `daybook trash` lists them, such as \"entry 42\", or give --all.")};
    QList<RecordId> ids;
    for (const QString &id : options.ids) {
        const Result<Record> record = trash.find(*kind, id.toLongLong());
        if (!record)
            return Error{record.error().code, u"%1 %2: %3"_s.arg(*options.kind, id, record.error().message)};
        ids.append(record->id);
    }
    return ids;
}

Result<> restoreFromTrash(const Context &context, const TrashOptions &options)
{
    Trash trash(context.store, context.caller);
    const Result<QList<RecordId>> ids = chosenInTrash(trash, options);
    RETURN_IF_FAILED(ids);
    const Result<Changed> restored = trash.restore(*ids);
    RETURN_IF_FAILED(restored);
    printChange(tr("Restored %1.").arg(counted(restored->count, tr("record"), tr("records"))), restored->change);
    return {};
}

Result<> purgeFromTrash(const Context &context, const TrashOptions &options)
{
    Trash trash(context.store, context.caller);
    const Result<QList<RecordId>> ids = chosenInTrash(trash, options);
    RETURN_IF_FAILED(ids);
    if (!options.isConfirmed
        && !confirm(tr("Purge %1 for good?").arg(counted(ids->size(), tr("record"), tr("records")))))
        return Error{ErrorCode::Cancelled,
                     tr("Nothing was purged. A purge cannot be undone, so it needs a yes, or --yes.")};
    const Result<Purged> purged = trash.purge(*ids);
    RETURN_IF_FAILED(purged);
    print(tr("Purged %1.").arg(counted(purged->count, tr("record"), tr("records"))));

    const QList<Backup> holding = Backups(context.store).holding(purged->uids);
    print(holding.isEmpty() ? tr("No backup holds the text.")
                            : tr("These backups still hold the text. Delete them to be rid of it:"));
    for (const Backup &backup : holding)
        print(indented(backup.path));
    return {};
}

} // namespace

void addHistoryCommands(Command &root)
{
    auto &history = root.state<HistoryOptions>();
    root.subcommand("history", "List who changed what, or show one change")
        .optional("change", history.change, "The change to show", 1, Command::AnyId)
        .paged(history.slice)
        .withJson()
        .withPrivate()
        .run(history, printHistory);
    root.subcommand("undo", "Revert a change")
        .required("change", history.change, "From `daybook history`")
        .withPrivate()
        .run(history, revertChange);

    Command trash = root.subcommand("trash", "List removed records, or restore or purge them");
    auto &options = trash.state<TrashOptions>();
    const auto choosing = [&](const char *name, const char *description) {
        return trash.subcommand(name, description)
            .optional("kind", options.kind, "entry, memory or note")
            .suggesting({kindName(Kind::Entry), kindName(Kind::Memory), kindName(Kind::Note)})
            .optional("ids", options.ids, "As the list gives them")
            .flag("--all", options.all, "Everything in the trash")
            .withPrivate();
    };
    trash.paged(options.slice).withJson().withPrivate().run(options, printTrash);
    choosing("restore", "Bring records back").run(options, restoreFromTrash);
    choosing("purge", "Remove records and their history for good")
        .flag("-y,--yes", options.isConfirmed, "Do not ask")
        .run(options, purgeFromTrash);
}

} // namespace daybook::cli
