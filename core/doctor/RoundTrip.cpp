#include "core/doctor/RoundTrip.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#include <QFile>
#include <QProcess>
#include <QScopeGuard>

namespace daybook {
namespace {

constexpr int ServerTimeoutMs = 20'000;

void sendToServer(QProcess &server, const Json &message)
{
    server.write(QByteArray::fromStdString(dumpJson(message)) + '\n');
}

Result<Json> askServer(QProcess &server, const char *method, const Json &params)
{
    const auto failure = [method](const QString &cause) {
        return Error{ErrorCode::Unavailable, tr("%1 failed: %2").arg(QLatin1StringView(method), oneLine(cause, 400))};
    };
    sendToServer(server, {{"jsonrpc", "2.0"}, {"id", method}, {"method", method}, {"params", params}});
    while (!server.canReadLine()) {
        if (!server.waitForReadyRead(ServerTimeoutMs))
            return failure(tr("There was no answer. %1").arg(QString::fromUtf8(server.readAllStandardError())));
    }
    const auto reply = parseJson(server.readLine().toStdString());
    if (!reply)
        return failure(reply.error().message);
    const Json &result = member(*reply, "result");
    if (!result.is_object())
        return failure(textMember(member(*reply, "error"), "message"));
    if (const Json &content = member(result, "content"); member(result, "isError") == true)
        return failure(content.empty() ? QString() : textMember(content.front(), "text"));
    return result;
}

} // namespace

Result<qsizetype> mcpRoundTrip(const Launch &launch)
{
    QProcess server;
    server.start(launch.program, launch.arguments(Client::ClaudeCode));
    if (!server.waitForStarted(ServerTimeoutMs))
        return Error{ErrorCode::Unavailable, tr("%1 does not start: %2").arg(launch.program, server.errorString())};
    const auto end = qScopeGuard([&server] {
        server.closeWriteChannel();
        server.waitForFinished(ServerTimeoutMs);
    });

    const Json client{{"name", "daybook-doctor"}, {"version", DAYBOOK_VERSION}};
    RETURN_IF_FAILED(
        askServer(server, "initialize",
                  {{"protocolVersion", "2025-06-18"}, {"capabilities", Json::object()}, {"clientInfo", client}}));
    sendToServer(server, {{"jsonrpc", "2.0"}, {"method", "notifications/initialized"}});
    const auto listed = askServer(server, "tools/list", Json::object());
    RETURN_IF_FAILED(listed);
    if (QFile::exists(launch.store))
        RETURN_IF_FAILED(askServer(server, "tools/call", {{"name", "journal_stats"}, {"arguments", Json::object()}}));
    return qsizetype(member(*listed, "tools").size());
}

} // namespace daybook
