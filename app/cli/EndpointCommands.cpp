#include "app/cli/EndpointCommands.h"

#include "app/cli/Terminal.h"
#include "core/platform/Paths.h"
#include "core/platform/Processes.h"
#include "core/platform/StopSignal.h"
#include "mcp/transport/Endpoint.h"
#include "mcp/transport/Relay.h"
#include "mcp/transport/Stdio.h"

#include <QDir>

#include "core/connect/Presence.h"
#include <latch>

namespace daybook::cli {
namespace {

QString clientFolder()
{
    const QString project = qEnvironmentVariable("CLAUDE_PROJECT_DIR");
    return project.isEmpty() ? QDir::currentPath() : paths::expand(project);
}

/// Clients kill a server that lingers. An unfinished backup is never taken for a whole one, and is made next time.
void finishOrAbandon(std::unique_ptr<DailyBackup> backup)
{
    const auto finished = std::async(std::launch::async, [&backup] { backup.reset(); });
    if (finished.wait_for(700ms) == std::future_status::timeout)
        std::_Exit(EXIT_SUCCESS);
}

void serveOnStdio(Store &store, mcp::ToolSet tools)
{
    store.setCatchUpRunner(nullptr); // The server has signals and no terminal.
    mcp::Server server(store, clientFolder());
    server.offer(tools);
    auto backup = std::make_unique<DailyBackup>(store.options(), store.clock(), store.listeners());
    std::optional<Presence> presence;
    mcp::serveStdio(server, [&] {
        if (!presence && !server.clientName().isEmpty())
            presence.emplace(store.path(), Presence::Client{server.clientName(), clientFolder()});
        if (server.hasUsedStore())
            backup->poke();
    });
    presence.reset();
    finishOrAbandon(std::move(backup));
}

void addMcpCommand(Command &root)
{
    Command command = root.subcommand("mcp", "Serve MCP on stdin and stdout");
    auto &socket = command.state<std::optional<QString>>();
    command.optionalValue("--socket", socket,
                          "Relay to the running window or `daybook serve`, at this path or else the store's own");
    auto &tools = command.state<std::optional<QString>>();
    command.optional("--tools", tools, "all, or lean: only the few that daily work needs");
    command.run([&socket, &tools](const Context &context) -> Result<> {
        const bool isLean = tools == u"lean"_s;
        if (tools && !isLean && *tools != u"all")
            return Error{ErrorCode::Invalid, tr("--tools takes all or lean.")};
        if (isLean && socket)
            return Error{ErrorCode::Invalid, tr("--tools lean does not go with --socket, which lists every tool.")};
        processes::exitWithParent();
        if (!socket) {
            serveOnStdio(context.store, isLean ? mcp::ToolSet::Lean : mcp::ToolSet::All);
            return {};
        }
        return mcp::relayStdio(socket->isEmpty() ? mcp::Endpoint::defaultPath(context.store.path())
                                                 : paths::expand(*socket),
                               clientFolder());
    });
}

void addServeCommand(Command &root)
{
    Command command = root.subcommand("serve", "Serve MCP on a local socket, without a window");
    auto &socket = command.state<std::optional<QString>>();
    command.optional("--socket", socket, "Where to listen, instead of the store's own socket");
    command.run([&socket](const Context &context) -> Result<> {
        // Better to say now that the store is unusable than to every client later.
        RETURN_IF_FAILED(context.store.open());
        std::latch stop(1);
        const StopSignal stopSignal([&stop] { stop.count_down(); });
        mcp::Endpoint endpoint(context.store.options(), context.store.clock());
        RETURN_IF_FAILED(endpoint.listen(socket.value_or(QString())));
        warn(tr("Serving %1 on %2").arg(context.store.path(), endpoint.path()));
        stop.wait();
        return {};
    });
}

} // namespace

void addEndpointCommands(Command &root)
{
    addMcpCommand(root);
    addServeCommand(root);
}

} // namespace daybook::cli
