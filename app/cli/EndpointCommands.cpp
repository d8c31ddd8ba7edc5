#include "app/cli/EndpointCommands.h"

#include "app/cli/Terminal.h"
#include "core/connect/HttpToken.h"
#include "core/connect/Presence.h"
#include "core/platform/Paths.h"
#include "core/platform/Processes.h"
#include "core/platform/StopSignal.h"
#include "core/storage/Driver.h"
#include "mcp/transport/Endpoint.h"
#include "mcp/transport/HttpEndpoint.h"
#include "mcp/transport/Relay.h"
#include "mcp/transport/Stdio.h"

#include <QDir>

#include <future>
#include <latch>

namespace daybook::cli {
namespace {

/// A client that has no folder open leaves its variable in `given` empty, or as it was written.
QString clientFolder(const std::optional<QString> &given)
{
    const bool isNamed = given && !given->isEmpty() && !given->contains(u"${");
    const QString project = isNamed ? *given : qEnvironmentVariable("CLAUDE_PROJECT_DIR");
    return project.isEmpty() ? QDir::currentPath() : paths::expand(project);
}

/// Clients kill a server that lingers. An unfinished backup is never taken for a whole one, and is made next time.
void finishOrAbandon(std::unique_ptr<DailyBackup> backup)
{
    const auto finished = std::async(std::launch::async, [&backup] { backup.reset(); });
    if (finished.wait_for(700ms) == std::future_status::timeout)
        std::_Exit(EXIT_SUCCESS);
}

void serveOnStdio(Store &store, mcp::ToolSet tools, const QString &folder)
{
    store.setCatchUpRunner(nullptr); // The server has signals and no terminal.
    mcp::Server server(store, folder);
    server.noteStartedBy(processes::markOf(processes::parentId()));
    server.offer(tools);
    auto backup = std::make_unique<DailyBackup>(store.options(), store.clock(), store.listeners());
    // The client's next message need not wait for either.
    const std::jthread loading(preloadSqlite);
    std::future<std::unique_ptr<Presence>> presence;
    mcp::serveStdio(server, [&] {
        if (!presence.valid() && !server.clientName().isEmpty()) {
            presence = std::async(std::launch::async, [path = store.path(), name = server.clientName(), folder] {
                return std::make_unique<Presence>(path, Presence::Client{name, folder});
            });
        }
        if (server.hasUsedStore())
            backup->poke();
    });
    presence = {};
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
    auto &folder = command.state<std::optional<QString>>();
    command.optionalValue("--folder", folder, "The folder that the client works in; by default the current one");
    command.run([&socket, &tools, &folder](const Context &context) -> Result<> {
        const bool isLean = tools == u"lean"_s;
        if (tools && !isLean && *tools != u"all")
            return Error{ErrorCode::Invalid, tr("--tools takes all or lean.")};
        if (isLean && socket)
            return Error{ErrorCode::Invalid, tr("--tools lean does not go with --socket, which lists every tool.")};
        processes::exitWithParent();
        if (!socket) {
            serveOnStdio(context.store, isLean ? mcp::ToolSet::Lean : mcp::ToolSet::All, clientFolder(folder));
            return {};
        }
        return mcp::relayStdio(socket->isEmpty() ? mcp::Endpoint::defaultPath(context.store.path())
                                                 : paths::expand(*socket),
                               clientFolder(folder));
    });
}

struct ServeOptions
{
    std::optional<QString> socket;
    qint64 port = -1;
    bool printsToken = false;
    bool renewsToken = false;
};

Result<> printToken(const Context &context, const ServeOptions &options)
{
    const HttpToken token(context.store.path());
    const Result<QString> text = options.renewsToken ? token.renew() : token.get();
    RETURN_IF_FAILED(text);
    print(*text);
    return {};
}

Result<> serveClients(const Context &context, const ServeOptions &options)
{
    const bool wantsToken = options.printsToken || options.renewsToken;
    if (wantsToken && options.port < 0 && !options.socket)
        return printToken(context, options);
    // Better to say now that the store is unusable than to every client later.
    RETURN_IF_FAILED(context.store.open());
    std::latch stop(1);
    const StopSignal stopSignal([&stop] { stop.count_down(); });
    mcp::Endpoint endpoint(context.store.options(), context.store.clock());
    if (options.socket || options.port < 0) {
        RETURN_IF_FAILED(endpoint.listen(options.socket.value_or(QString())));
        warn(tr("Serving %1 on %2").arg(context.store.path(), LocalSocket::address(endpoint.path())));
    }
    std::optional<mcp::HttpEndpoint> http;
    if (options.port >= 0) {
        RETURN_IF_FAILED(http.emplace(context.store.options(), context.store.clock()).listen(quint16(options.port)));
        print(http->address());
    }
    if (wantsToken)
        RETURN_IF_FAILED(printToken(context, options));
    RETURN_IF_FAILED(checkPrinted());
    stop.wait();
    return {};
}

void addServeCommand(Command &root)
{
    Command command = root.subcommand("serve", "Serve MCP on a local socket or over HTTP, without a window");
    auto &options = command.state<ServeOptions>();
    command.optional("--socket", options.socket, "Where to listen, instead of the store's own socket")
        .optional("--http", options.port, "Serve Streamable HTTP on this port of 127.0.0.1; 0 picks one", 0, 65'535)
        .flag("--token", options.printsToken, "Print the bearer token for HTTP")
        .flag("--renew-token", options.renewsToken, "Replace that token, and print the new one")
        .run(options, serveClients);
}

} // namespace

void addEndpointCommands(Command &root)
{
    addMcpCommand(root);
    addServeCommand(root);
}

} // namespace daybook::cli
