#include "mcp/transport/Relay.h"

#include "core/base/Json.h"
#include "core/platform/Console.h"
#include "core/platform/LocalSocket.h"
#include "mcp/protocol/JsonRpc.h"

#include <QDir>

#include <atomic>
#include <thread>

namespace daybook::mcp {
namespace {

constexpr auto FolderMethod = "daybook/folder";

/// Goes on until either ends. False means that the socket ended first.
bool copyInputTo(const LocalSocket &socket)
{
    for (std::string bytes; !(bytes = console::read()).empty();) {
        if (!socket.write(bytes))
            return false;
    }
    return true;
}

void copyToOutput(const LocalSocket &socket)
{
    for (std::string bytes; !(bytes = socket.read()).empty();) {
        if (!console::write(bytes))
            return;
    }
}

} // namespace

Result<> relayStdio(const QString &path, const QString &folder)
{
    auto socket = LocalSocket::connect(path);
    if (!socket && socket.error().code == ErrorCode::NotFound) {
        return Error{ErrorCode::NotFound, tr("%1 Open Daybook or run `daybook serve` first, or leave out --socket: "
                                             "`daybook mcp` needs neither.")
                                              .arg(socket.error().message)};
    }
    RETURN_IF_FAILED(socket);
    socket->write(dumpJson(rpc::notification(FolderMethod, {{"folder", folder}})) + '\n');

    struct Shared
    {
        LocalSocket socket;
        std::atomic_bool hasInputEnded = false;
    };
    const std::shared_ptr<Shared> shared(new Shared{std::move(*socket)});
    // A read of stdin cannot be interrupted, so the thread may outlive this call.
    std::thread([shared] {
        shared->hasInputEnded = copyInputTo(shared->socket);
        shared->socket.finishWriting();
    }).detach();

    copyToOutput(shared->socket);
    if (!shared->hasInputEnded)
        return Error{ErrorCode::Unavailable, tr("The Daybook on %1 has closed the connection.").arg(path)};
    return {};
}

std::optional<QString> announcedFolder(std::string_view message)
{
    if (message.find("daybook") == std::string_view::npos)
        return std::nullopt;
    const auto json = parseJson(message);
    if (!json || member(*json, "method") != FolderMethod || json->contains("id"))
        return std::nullopt;
    const QString folder = textMember(member(*json, "params"), "folder");
    return QDir::isAbsolutePath(folder) ? std::optional(folder) : std::nullopt;
}

} // namespace daybook::mcp
