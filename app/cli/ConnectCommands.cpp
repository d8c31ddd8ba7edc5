#include "app/cli/ConnectCommands.h"

#include "app/cli/ImportCommand.h"
#include "app/cli/Terminal.h"
#include "core/backup/Origin.h"
#include "core/connect/Assistant.h"
#include "core/connect/Connections.h"
#include "core/connect/OldServers.h"
#include "core/settings/StoreFolders.h"

#include <QDir>

namespace daybook::cli {
namespace {

struct ConnectOptions
{
    std::optional<QString> client;
    bool isDryRun = false;
    bool isConfirmed = false;
    bool addsAssistant = false;
    bool removesAssistant = false;
};

ConnectOptions &declareConnectOptions(Command &command)
{
    auto &options = command.state<ConnectOptions>();
    command
        .optional("client", options.client,
                  qUtf8Printable(u"One of: "_s + clientIds().join(u", ") + u". Without one, lists how each stands"_s))
        .suggesting(clientIds())
        .flag("--dry-run", options.isDryRun, "Only show what would change")
        .flag("-y,--yes", options.isConfirmed, "Do not ask, even on a terminal");
    return options;
}

Result<> listClients(const Context &context, const ConnectOptions &options, const QString &command)
{
    const Launch launch = Launch::current(context.store.path());
    for (const Client client : AllClients)
        print(clientId(client).leftJustified(16) + connections::status(client, launch, QDir::currentPath()).text());
    // These options ask for a change, so a script must not take the list for one.
    if (options.isConfirmed || options.addsAssistant || options.removesAssistant)
        return Error{ErrorCode::Invalid, tr("Name a client: daybook %1 CLIENT").arg(command)};
    print(tr("\nTo choose one: daybook %1 CLIENT").arg(command));
    return {};
}

void printSwitchingAdvice(const Context &context, Client client)
{
    if (awaitsAdoption(context.store.path())) {
        print(tr("\n%1 is claude-journal-mcp's journal. Daybook opens it in place, after a backup, so it needs no "
                 "import.")
                  .arg(context.store.path()));
    }
    const QList<OldServer> old = oldServersIn(client);
    if (!old.isEmpty())
        print(u'\n' + oldServersAdvice(client));
    for (const OldServer &server : old)
        print(u"  - "_s + server.text());
}

/// Shows the plan and, unless the user says no, carries it out.
Result<> carryOutPlan(const Plan &plan, const ConnectOptions &options, const Clock &clock)
{
    print(options.isDryRun ? tr("This would:") : tr("This will:"));
    for (const QString &step : plan.steps)
        print(u"  - "_s + step);
    if (options.isDryRun)
        return {};
    if (isInteractive() && !options.isConfirmed && !confirm(tr("Go on?")))
        return Error{ErrorCode::Cancelled, tr("Nothing was changed.")};
    const auto backups = plan.apply(clock);
    RETURN_IF_FAILED(backups);
    for (const QString &backup : *backups)
        print(tr("Backup: %1").arg(backup));
    return {};
}

void printOutcome(Client client, const Launch &launch, bool hasChanged)
{
    const ConnectionStatus status = connections::status(client, launch, QDir::currentPath());
    if (status.state == ConnectionStatus::State::Hindered) {
        print(tr("%1 is set up, but one thing is left to you. %2").arg(clientName(client), status.detail));
        return;
    }
    print((hasChanged ? tr("%1 is connected. Restart it to load Daybook.")
                      : tr("%1 is already connected. Nothing to change."))
              .arg(clientName(client)));
    if (status.state == ConnectionStatus::State::Connected && !status.detail.isEmpty())
        print(status.detail);
}

Result<> connectClient(const Context &context, const ConnectOptions &options)
{
    if (!options.client)
        return listClients(context, options, u"connect"_s);
    const auto client = clientWithId(*options.client);
    RETURN_IF_FAILED(client);
    if (options.addsAssistant && options.removesAssistant)
        return Error{ErrorCode::Invalid, tr("Give --assistant or --no-assistant, not both.")};
    std::optional<bool> wantsAssistant;
    if (options.addsAssistant || options.removesAssistant)
        wantsAssistant = options.addsAssistant;
    const bool offers = *client == Client::ClaudeCode && !options.isDryRun && assistant::isOnOffer();
    if (offers && !wantsAssistant && isInteractive() && !options.isConfirmed)
        wantsAssistant = confirm(assistant::description() + tr(" Add it?"));

    const Launch launch = Launch::current(context.store.path());
    const auto plan = connections::planConnect(*client, launch, wantsAssistant);
    RETURN_IF_FAILED(plan);
    if (!plan->isEmpty())
        RETURN_IF_FAILED(carryOutPlan(*plan, options, context.store.clock()));
    if (!options.isDryRun)
        settings::noteFoldersFor(launch.store);
    if (plan->isEmpty() || !options.isDryRun)
        printOutcome(*client, launch, !plan->isEmpty());
    if (offers) {
        assistant::noteOffered();
        if (!wantsAssistant)
            print(assistant::description() + tr(" To add it: daybook connect claude-code --assistant"));
    }
    printSwitchingAdvice(context, *client);
    // Looking into another tool's journal would adopt it.
    if (!options.isDryRun && !awaitsAdoption(context.store.path()))
        offerPast(context);
    return {};
}

Result<> disconnectClient(const Context &context, const ConnectOptions &options)
{
    if (!options.client)
        return listClients(context, options, u"disconnect"_s);
    const auto client = clientWithId(*options.client);
    RETURN_IF_FAILED(client);
    const auto plan = connections::planDisconnect(*client);
    RETURN_IF_FAILED(plan);
    if (plan->isEmpty()) {
        print(tr("%1 is not connected. Nothing to change.").arg(clientName(*client)));
        return {};
    }
    RETURN_IF_FAILED(carryOutPlan(*plan, options, context.store.clock()));
    if (!options.isDryRun)
        print(tr("%1 is disconnected. Your records are untouched.").arg(clientName(*client)));
    return {};
}

} // namespace

void addConnectCommands(Command &root)
{
    Command connect = root.subcommand("connect", "Set up Claude Code or another MCP client to use Daybook");
    ConnectOptions &connecting = declareConnectOptions(connect);
    connect.flag("--assistant", connecting.addsAssistant, "Add the journal-assistant agent to Claude Code")
        .flag("--no-assistant", connecting.removesAssistant, "Go without that agent")
        .run(connecting, connectClient);

    Command disconnect = root.subcommand("disconnect", "Take Daybook out of a client's configuration");
    disconnect.run(declareConnectOptions(disconnect), disconnectClient);
}

} // namespace daybook::cli
