#include "app/cli/SyncCommands.h"

#include "app/cli/LongWork.h"
#include "app/cli/Terminal.h"
#include "core/base/Text.h"
#include "core/sync/Settings.h"
#include "core/sync/Status.h"
#include "core/sync/Sync.h"
#include "core/time/TimeText.h"

namespace daybook::cli {
namespace {

struct SyncArguments
{
    std::optional<QString> remote;
    QStringList exclude;
    QStringList include;
    bool wantsStatus = false;
    bool turnsOff = false;
    bool isInBackground = false;
};

const char *syncHealthName(sync::Status::Health health)
{
    switch (health) {
    case sync::Status::Health::Off:
        return "off";
    case sync::Status::Health::Synced:
        return "synced";
    case sync::Status::Health::Waiting:
        return "waiting";
    case sync::Status::Health::Offline:
        return "offline";
    case sync::Status::Health::NeedsAttention:
        break;
    }
    return "needs_attention";
}

Json syncStatusJson(const sync::Status &status)
{
    return {{"state", syncHealthName(status.health())},
            {"remote", textOrNull(status.remote)},
            {"last_synced", status.lastSuccess ? Json(utcIsoTime(*status.lastSuccess)) : Json()},
            {"problem", status.problem ? Json(status.problem->message) : Json()},
            {"unsent_changes", status.unsentChanges},
            {"conflicts", status.conflicts},
            {"excluded_projects", status.excludedProjects}};
}

Result<> printSyncStatus(const Context &context)
{
    const auto status = sync::status(context.store, context.caller);
    RETURN_IF_FAILED(status);
    if (context.wantsJson) {
        printJson(syncStatusJson(*status));
        return {};
    }
    print(status->summary(context.store.clock()));
    if (status->problem)
        print(status->problem->message);
    if (!status->excludedProjects.isEmpty())
        print(tr("Kept on this machine: %1").arg(status->excludedProjects.join(u", "_s)));
    return {};
}

Result<> syncAndReport(const Context &context, const SyncArguments &arguments)
{
    if (arguments.remote)
        warn(sync::readableTextWarning());
    const auto report = sync::run(context.store, {.remote = arguments.remote,
                                                  .leavesItToAWaitingSync = arguments.isInBackground,
                                                  .task = LongWork(tr("Syncing")).task()});
    RETURN_IF_FAILED(report);
    const auto status = sync::status(context.store, context.caller);
    RETURN_IF_FAILED(status);

    if (context.wantsJson) {
        Json json = syncStatusJson(*status);
        json.update({{"received", report->received},
                     {"sent", report->sent},
                     {"withdrawn", report->withdrawn},
                     {"withdrawn_elsewhere", report->erased}});
        printJson(json);
    } else if (!arguments.isInBackground) {
        print(report->summary());
        if (status->conflicts > 0) {
            print(tr("%1 to look at: `daybook conflicts` shows both texts.")
                      .arg(counted(status->conflicts, tr("%1 conflict"), tr("%1 conflicts"))));
        }
    }
    return {};
}

Result<> runSyncCommand(const Context &context, const SyncArguments &arguments)
{
    if (arguments.remote && (arguments.turnsOff || arguments.wantsStatus))
        return Error{ErrorCode::Invalid, tr("--remote sets sync up, so it does not go with --off or --status.")};
    for (const QString &project : arguments.exclude)
        RETURN_IF_FAILED(sync::setProjectExcluded(context.store, project, true));
    for (const QString &project : arguments.include)
        RETURN_IF_FAILED(sync::setProjectExcluded(context.store, project, false));
    if (arguments.turnsOff)
        RETURN_IF_FAILED(sync::turnOff(context.store));
    if (arguments.turnsOff || arguments.wantsStatus)
        return printSyncStatus(context);

    if (!arguments.remote && !(arguments.exclude + arguments.include).isEmpty()) {
        const auto status = sync::status(context.store, context.caller);
        if (status && status->remote.isEmpty())
            return printSyncStatus(context);
    }
    return syncAndReport(context, arguments);
}

} // namespace

void addSyncCommands(Command &root)
{
    auto &arguments = root.state<SyncArguments>();
    root.subcommand("sync", "Pull, merge and push through a git remote")
        .optional("--remote", arguments.remote, "Set the store up with this repository. It will hold readable text")
        .optional("--exclude", arguments.exclude, "Keep a project on this machine, and withdraw it from the others")
        .optional("--include", arguments.include, "Sync an excluded project again")
        .flag("--status", arguments.wantsStatus, "Say how sync stands, without syncing")
        .flag("--off", arguments.turnsOff, "Stop syncing. Every record stays")
        .flag("--background", arguments.isInBackground, "Print only errors, and give way to a sync that is waiting")
        .withJson()
        .run(arguments, runSyncCommand);
}

} // namespace daybook::cli
