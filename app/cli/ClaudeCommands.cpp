#include "app/cli/ClaudeCommands.h"

#include "app/cli/CaptureCommands.h"
#include "app/cli/Terminal.h"
#include "core/base/Text.h"
#include "core/connect/Assistant.h"
#include "core/connect/Connections.h"
#include "core/doctor/Doctor.h"

namespace daybook::cli {
namespace {

struct ConnectOptions
{
    QString client;
    bool isDryRun = false;
    bool isConfirmed = false;
    bool addsAssistant = false;
    bool removesAssistant = false;
};

ConnectOptions &declareConnectOptions(Command &command)
{
    auto &options = command.state<ConnectOptions>();
    command.required("client", options.client, "claude-code, claude-desktop, cursor, vscode, codex or gemini")
        .flag("--dry-run", options.isDryRun, "Only show what would change")
        .flag("-y,--yes", options.isConfirmed, "Do not ask, even on a terminal");
    return options;
}

/// Shows the plan and, unless the user says no, carries it out.
Result<> carryOutPlan(const Plan &plan, const ConnectOptions &options, const Clock &clock, const QString &outcome)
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
    print(outcome);
    return {};
}

Result<> connectClient(const Context &context, const ConnectOptions &options)
{
    const auto client = clientWithId(options.client);
    RETURN_IF_FAILED(client);
    if (options.addsAssistant && options.removesAssistant)
        return Error{ErrorCode::Invalid, tr("Give --assistant or --no-assistant, not both.")};
    std::optional<bool> wantsAssistant;
    if (options.addsAssistant || options.removesAssistant)
        wantsAssistant = options.addsAssistant;
    const bool offers = *client == Client::ClaudeCode && !options.isDryRun && assistant::isOnOffer();
    if (offers && !wantsAssistant && isInteractive() && !options.isConfirmed)
        wantsAssistant = confirm(assistant::description() + tr(" Add it?"));

    const auto plan = connections::planConnect(*client, Launch::current(context.store.path()), wantsAssistant);
    RETURN_IF_FAILED(plan);
    if (plan->isEmpty()) {
        print(tr("%1 is already connected. Nothing to change.").arg(clientName(*client)));
    } else {
        RETURN_IF_FAILED(carryOutPlan(*plan, options, context.store.clock(),
                                      tr("%1 is connected. Restart it to load Daybook.").arg(clientName(*client))));
    }
    if (offers) {
        assistant::noteOffered();
        if (!wantsAssistant)
            print(assistant::description() + tr(" To add it: daybook connect claude-code --assistant"));
    }
    return {};
}

Result<> disconnectClient(const Context &context, const ConnectOptions &options)
{
    const auto client = clientWithId(options.client);
    RETURN_IF_FAILED(client);
    const auto plan = connections::planDisconnect(*client);
    RETURN_IF_FAILED(plan);
    if (plan->isEmpty()) {
        print(tr("%1 is not connected. Nothing to change.").arg(clientName(*client)));
        return {};
    }
    return carryOutPlan(*plan, options, context.store.clock(),
                        tr("%1 is disconnected. Your records are untouched.").arg(clientName(*client)));
}

Result<> runDoctor(const Context &context, bool repairs)
{
    if (repairs) {
        if (const Result<> repaired = repair(context.store); !repaired)
            warn(tr("Nothing was repaired: %1").arg(repaired.error().message));
    }
    const QList<Finding> findings = diagnose(context.store, Launch::current(context.store.path()));

    Json list = Json::array();
    for (const Finding &finding : findings) {
        const QString level = std::array{u"ok"_s, u"warning"_s, u"problem"_s}.at(size_t(finding.level));
        list.push_back(
            {{"level", level}, {"subject", finding.subject}, {"text", finding.text}, {"remedy", finding.remedy}});
        if (context.wantsJson)
            continue;
        const QString lead = level.leftJustified(9) + finding.subject.leftJustified(16);
        print(lead + finding.text);
        if (!finding.remedy.isEmpty())
            print(QString(lead.size(), u' ') + finding.remedy);
    }
    if (context.wantsJson)
        printJson(list);

    const auto problems = std::ranges::count(findings, Finding::Level::Problem, &Finding::level);
    if (problems > 0)
        return Error{ErrorCode::Unavailable, tr("Found %1.").arg(counted(problems, tr("problem"), tr("problems")))};
    return {};
}

} // namespace

void addClaudeCommands(Command &root)
{
    // Only its help gets this far: main() hands the command itself to runHook().
    root.subcommand("hook", "Answer a Claude Code hook event, given as JSON on standard input");
    addCaptureCommands(root);

    Command connect = root.subcommand("connect", "Set up Claude Code or another MCP client to use Daybook");
    ConnectOptions &connecting = declareConnectOptions(connect);
    connect.flag("--assistant", connecting.addsAssistant, "Add the journal-assistant agent to Claude Code")
        .flag("--no-assistant", connecting.removesAssistant, "Go without that agent")
        .run([&connecting](const Context &context) { return connectClient(context, connecting); });

    Command disconnect = root.subcommand("disconnect", "Take Daybook out of a client's configuration");
    const ConnectOptions &disconnecting = declareConnectOptions(disconnect);
    disconnect.run([&disconnecting](const Context &context) { return disconnectClient(context, disconnecting); });

    Command doctor = root.subcommand("doctor", "Check the store, the server, each connection and the hooks");
    auto &repairs = doctor.state<bool>();
    doctor.flag("--repair", repairs, "First rebuild the search index and clear the hooks' failures")
        .withJson()
        .run([&repairs](const Context &context) { return runDoctor(context, repairs); });
}

} // namespace daybook::cli
