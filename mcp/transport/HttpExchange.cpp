#include "mcp/transport/HttpExchange.h"

#include "core/base/Language.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/platform/Paths.h"
#include "mcp/protocol/JsonRpc.h"
#include "mcp/protocol/Methods.h"
#include "mcp/protocol/Revisions.h"

#include <QRegularExpression>
#include <QUrlQuery>
#include <QUuid>

namespace daybook::mcp {
namespace {

QByteArray headerOf(const http::Request &request, std::string_view name)
{
    const auto found = request.headers.find(name);
    return found == request.headers.end() ? QByteArray() : QByteArray::fromStdString(found->second);
}

/// A value that is not plain ASCII comes as `=?base64?…?=`.
QString decodedHeader(const http::Request &request, std::string_view name)
{
    constexpr QByteArrayView Start = "=?base64?";
    const QByteArray value = headerOf(request, name);
    if (!value.startsWith(Start) || !value.endsWith("?=") || value.size() < Start.size() + 2)
        return QString::fromUtf8(value);
    const QByteArray code = value.sliced(Start.size()).chopped(2);
    const QByteArray bytes = QByteArray::fromBase64(code);
    return bytes.toBase64() == code ? QString::fromUtf8(bytes) : QString();
}

QByteArray bearerOf(const http::Request &request)
{
    const QByteArray value = headerOf(request, "authorization");
    return value.left(7).toLower() == "bearer " ? value.mid(7).trimmed() : QByteArray();
}

/// The port is not looked at, since a container or a tunnel may have its own. Nobody can register these names, so no
/// web page can have one.
bool isFromThisMachine(const http::Request &head)
{
    static const QString loopback = uR"((127\.0\.0\.1|localhost|\[::1\]))"_s;
    static const QRegularExpression host(uR"((?i)\A(%1|host\.(docker|containers)\.internal)(:\d+)?\z)"_s.arg(loopback));
    static const QRegularExpression origin(uR"((?i)\Ahttps?://%1(:\d+)?\z)"_s.arg(loopback));
    return QString::fromLatin1(headerOf(head, "host")).contains(host)
           && (!head.headers.contains("origin") || QString::fromLatin1(headerOf(head, "origin")).contains(origin));
}

http::Response jsonResponse(unsigned status, const Json &message)
{
    return {status, {{"content-type", "application/json"}}, dumpJson(message)};
}

http::Response refusing(unsigned status, const QString &cause, int code = rpc::InvalidRequest)
{
    Json failure = rpc::failure(nullptr, code, cause);
    failure.erase("id");
    return jsonResponse(status, failure);
}

/// What is wrong with a request's revision, or with the headers that must repeat its body. Null if nothing is.
Json faultInHeaders(const http::Request &request, const Json &message)
{
    const Json &id = member(message, "id");
    const Json &params = member(message, "params");
    const std::string inHeader = headerOf(request, "mcp-protocol-version").toStdString();
    const std::string inBody = revisions::namedBy(params);
    const QString method = textMember(message, "method");
    const auto mismatch = [&id](const QString &header) {
        return rpc::failure(id, rpc::HeaderMismatch,
                            tr("The header %1 is missing, or differs from the body.").arg(header));
    };
    if (!inBody.empty() && inBody != inHeader)
        return mismatch(u"MCP-Protocol-Version"_s);
    if (!inHeader.empty() && !revisions::isSupported(inHeader))
        return unsupportedVersion(id, inHeader);
    if (inHeader != revisions::Stateless || id.is_null())
        return {};
    if (inBody.empty() || !revisions::metaOf(params, "clientCapabilities").is_object())
        return rpc::failure(id, rpc::InvalidParams,
                            tr("_meta needs the protocol's version and the client's capabilities."));
    if (QString::fromUtf8(headerOf(request, "mcp-method")) != method)
        return mismatch(u"Mcp-Method"_s);
    const bool isNamed = method == u"tools/call" || method == u"prompts/get" || method == u"resources/read";
    if (isNamed
        && decodedHeader(request, "mcp-name") != textMember(params, method == u"resources/read" ? "uri" : "name"))
        return mismatch(u"Mcp-Name"_s);
    return {};
}

unsigned statusOf(const Json &reply, bool isStateless)
{
    const Json &code = member(member(reply, "error"), "code");
    if (code == rpc::InvalidRequest)
        return 400;
    return isStateless && code == rpc::MethodNotFound ? 404 : 200;
}

/// The revisions with a handshake name the client only there, so the session's id carries the name.
std::string sessionIdFor(const QString &client)
{
    return QByteArray(QUuid::createUuid().toByteArray(QUuid::Id128) + '.' + client.toUtf8().toHex()).toStdString();
}

QString clientInSession(const QByteArray &id)
{
    return QString::fromUtf8(QByteArray::fromHex(id.split('.').value(1)));
}

QString projectNamedBy(const http::Request &request)
{
    const QUrlQuery query(QString::fromStdString(request.target).section(u'?', 1).replace(u'+', u"%20"_s));
    QString inAddress = query.queryItemValue(u"project"_s, QUrl::FullyDecoded);
    if (inAddress.endsWith(u'/')) // Some clients add one to any address.
        inAddress.chop(1);
    return (inAddress.isEmpty() ? decodedHeader(request, "daybook-project") : inAddress).trimmed();
}

std::string asEvent(const Json &message)
{
    return "event: message\ndata: " + dumpJson(message) + "\n\n";
}

} // namespace

HttpExchange::HttpExchange(const StoreOptions &options, const Clock &clock, std::function<void()> afterUse)
    : m_token(options.path), m_store(options, clock), m_server(m_store, paths::home()), m_afterUse(std::move(afterUse))
{
}

std::optional<http::Response> HttpExchange::refusalOf(const http::Request &head)
{
    const InEnglish english;
    if (!isFromThisMachine(head))
        return refusing(403, tr("The Host or the Origin is not this machine."));
    if (!m_token.matches(bearerOf(head))) {
        http::Response response = refusing(
            401, tr("Send the header \"Authorization: Bearer TOKEN\". `daybook serve --token` prints the token."));
        response.headers["www-authenticate"] = "Bearer realm=\"Daybook\"";
        return response;
    }
    if (const std::string path = head.target.substr(0, head.target.find('?')); path != "/mcp" && path != "/mcp/")
        return refusing(404, tr("MCP is at /mcp."));
    if (head.method != "POST") {
        http::Response response = refusing(405, tr("Send each message with POST."));
        response.headers["allow"] = "POST";
        return response;
    }
    if (const QString project = projectNamedBy(head); project != oneLine(project, limits::NameCharacters))
        return refusing(400, tr("A project's name is one line of at most %1 characters.").arg(limits::NameCharacters));
    return std::nullopt;
}

http::Response HttpExchange::answer(const http::Request &request)
{
    const InEnglish english;
    const Result<Json> message = parseJson(request.body);
    if (!message)
        return refusing(400, message.error().message, rpc::ParseError);
    if (const Json fault = faultInHeaders(request, *message); !fault.is_null())
        return jsonResponse(400, fault);

    const std::string version = headerOf(request, "mcp-protocol-version").toStdString();
    const Json reply = m_server.answer({.name = clientInSession(headerOf(request, "mcp-session-id")),
                                        .version = version.empty() ? std::string(revisions::Batching) : version,
                                        .project = projectNamedBy(request)},
                                       *message);
    if (m_server.hasUsedStore())
        m_afterUse();
    if (reply.is_null())
        return {202};
    if (reply.contains("method"))
        return streamOf(reply, bearerOf(request));
    http::Response response = jsonResponse(statusOf(reply, version == revisions::Stateless), reply);
    if (member(*message, "method") == "initialize" && reply.contains("result"))
        response.headers["mcp-session-id"] = sessionIdFor(m_server.clientName());
    return response;
}

http::Response HttpExchange::streamOf(const Json &acknowledgement, const QByteArray &token)
{
    const auto more = [this, token]() -> std::optional<std::string> {
        if (!m_token.matches(token))
            return std::nullopt;
        const InEnglish english;
        std::string events;
        for (const Json &notice : m_server.notices())
            events += asEvent(notice);
        return events;
    };
    return {
        200, {{"content-type", "text/event-stream"}, {"cache-control", "no-cache"}}, asEvent(acknowledgement), more};
}

} // namespace daybook::mcp
