#include "app/cli/TrashCommands.h"

#include "app/cli/LongWork.h"
#include "app/cli/RecordOutput.h"
#include "core/backup/Backups.h"
#include "core/base/Text.h"
#include "core/history/Trash.h"
#include "core/time/TimeText.h"

namespace daybook::cli {
namespace {

struct TrashOptions
{
    Slice slice{.limit = 100};
    std::optional<QString> kind;
    QStringList ids;
    bool all = false;
    bool isConfirmed = false;
};

Result<> printTrash(const Context &context, const TrashOptions &options)
{
    const Result<Page<TrashedRecord>> page = Trash(context.store, context.caller).list(options.slice);
    RETURN_IF_FAILED(page);
    if (page->total == 0)
        warn(context.caller.seesPrivate
                 ? tr("The trash is empty.")
                 : tr("The trash is empty, but for any private records. --private lists those."));
    const auto text = [&](const TrashedRecord &item) {
        return tr("%1 (removed %2)")
            .arg(recordName(item.record, item.label), whenAndWho(item.removal, context.store.clock()));
    };
    const auto json = [&](const TrashedRecord &item) {
        Json object = recordJson(context, item.record);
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
    printChange(tr("Restored %1.").arg(counted(restored->count, tr("%1 record"), tr("%1 records"))), restored->change);
    return {};
}

Result<> purgeFromTrash(const Context &context, const TrashOptions &options)
{
    Trash trash(context.store, context.caller);
    const Result<QList<RecordId>> ids = chosenInTrash(trash, options);
    RETURN_IF_FAILED(ids);
    if (!options.isConfirmed
        && !confirm(tr("Purge %1 for good?").arg(counted(ids->size(), tr("%1 record"), tr("%1 records")))))
        return Error{ErrorCode::Cancelled,
                     tr("Nothing was purged. A purge cannot be undone, so it needs a yes, or --yes.")};
    const Result<Purged> purged = trash.purge(*ids, LongWork(tr("Purging")).task());
    RETURN_IF_FAILED(purged);
    print(tr("Purged %1.").arg(counted(purged->count, tr("%1 record"), tr("%1 records"))));

    const QList<Backup> holding = Backups(context.store).holding(purged->uids);
    const QString text =
        purged->uids.size() > purged->count ? tr("the text of what was purged, now or earlier") : tr("the text");
    print((holding.isEmpty() ? tr("No backup holds %1.")
                             : tr("These backups still hold %1. Delete them to be rid of it:"))
              .arg(text));
    for (const Backup &backup : holding)
        print(indented(backup.path));
    return {};
}

} // namespace

void addTrashCommands(Command &root)
{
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
