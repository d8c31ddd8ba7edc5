#include "mcp/protocol/Server.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "mcp/protocol/JsonRpc.h"
#include "mcp/protocol/Methods.h"

#include <QFileInfo>

#include "core/base/Language.h"
#include <array>

namespace daybook::mcp {
namespace {

/// The revision without a handshake: each request names it.
constexpr std::string_view StatelessVersion = "2026-07-28";
constexpr std::string_view NewestHandshakeVersion = "2025-11-25";
constexpr std::string_view BatchingVersion = "2025-03-26";
constexpr std::array<std::string_view, 5> Versions{StatelessVersion, NewestHandshakeVersion, "2025-06-18",
                                                   BatchingVersion, "2024-11-05"};

constexpr qsizetype ClientNameCharacters = 100;

bool isSupported(const std::string &version)
{
    return std::ranges::find(Versions, version) != Versions.end();
}

QString nameOfClient(const Json &info)
{
    return oneLine(textMember(info, "name"), ClientNameCharacters);
}

Json statelessResult(Json result, const char *cacheScope)
{
    result["resultType"] = "complete";
    if (cacheScope) {
        result["ttlMs"] = 0; // Stored data changes at any time, and the lists with an update of the program.
        result["cacheScope"] = cacheScope;
    }
    result["_meta"]["io.modelcontextprotocol/serverInfo"] = serverInfo();
    return result;
}

/// Daybook sends no change notices, so it agrees to none of those asked for.
Json emptySubscription(const Json &id)
{
    return {
        {"jsonrpc", "2.0"},
        {"method", "notifications/subscriptions/acknowledged"},
        {"params", {{"_meta", {{"io.modelcontextprotocol/subscriptionId", id}}}, {"notifications", Json::object()}}}};
}

int errorNumber(const Error &error, bool isStateless)
{
    if (error.code == ErrorCode::NotFound)
        return isStateless ? rpc::InvalidParams : rpc::ResourceNotFound;
    return error.code == ErrorCode::Invalid ? rpc::InvalidParams : rpc::InternalError;
}

} // namespace

Server::Server(Store &store, const QString &folder) : m_session{store, folder, {}} {}

std::string Server::answer(std::string_view message)
{
    const InEnglish english;
    if (message.find_first_not_of(" \t\r") == std::string_view::npos)
        return {};
    const Result<Json> json = parseJson(message);
    const Json reply = !json              ? refusal(rpc::ParseError, json.error().message)
                       : json->is_array() ? answerBatch(*json)
                                          : answerOne(*json);
    return reply.is_null() ? std::string() : dumpJson(reply);
}

std::string Server::answer(const LineReader::Line &line)
{
    if (!line.isOversized)
        return answer(line.text);
    const InEnglish english;
    return dumpJson(
        refusal(rpc::InvalidRequest,
                tr("The message is past the limit of %1 MiB, and was not read.").arg(limits::MessageBytes >> 20)));
}

bool Server::hasUsedStore() const
{
    return m_hasUsedTool && QFileInfo::exists(m_session.store.path());
}

Json Server::answerBatch(const Json &messages)
{
    if (m_version != BatchingVersion || messages.empty())
        return refusal(rpc::InvalidRequest, tr("Send one JSON object a line. Only revision 2025-03-26 has batches."));
    Json replies;
    for (const Json &message : messages) {
        if (Json reply = answerOne(message); !reply.is_null())
            replies.push_back(std::move(reply));
    }
    return replies;
}

Json Server::answerOne(const Json &message)
{
    const Json &id = member(message, "id");
    const Json &method = member(message, "method");
    const Json &params = member(message, "params");
    const bool hasId = id.is_string() || id.is_number_integer();
    if (method.is_null() && (message.contains("result") || message.contains("error")))
        return {}; // An answer, though Daybook asks nothing.
    if (member(message, "jsonrpc") != "2.0" || !method.is_string() || (message.contains("id") && !hasId)) {
        const QString cause =
            tr("A request is an object with \"jsonrpc\": \"2.0\", a method, and a string or an integer as its id.");
        return hasId ? rpc::failure(id, rpc::InvalidRequest, cause) : refusal(rpc::InvalidRequest, cause);
    }
    if (!hasId)
        return {}; // No notification needs any action: a request is over before its cancellation is read.
    if (!params.is_null() && !params.is_object())
        return rpc::failure(id, rpc::InvalidParams, tr("params must be an object."));
    try {
        return answerRequest(id, method.get<std::string>(), params);
    } catch (const std::exception &exception) {
        return rpc::failure(id, rpc::InternalError, tr("Daybook failed: %1").arg(QString::fromUtf8(exception.what())));
    }
}

Json Server::answerRequest(const Json &id, const std::string &method, const Json &params)
{
    if (method == "initialize")
        return rpc::success(id, initialize(params));

    const Json &meta = member(params, "_meta");
    const std::string version = textMember(meta, "io.modelcontextprotocol/protocolVersion").toStdString();
    if (!version.empty() && !isSupported(version)) {
        Json failure = rpc::failure(id, rpc::UnsupportedVersion, tr("Unsupported protocol version."));
        failure["error"]["data"] = {{"supported", Versions}, {"requested", version}};
        return failure;
    }
    const bool isStateless = version == StatelessVersion;
    if (isStateless && !member(meta, "io.modelcontextprotocol/clientCapabilities").is_object())
        return rpc::failure(id, rpc::InvalidParams, tr("_meta needs io.modelcontextprotocol/clientCapabilities."));
    if (!version.empty())
        m_version = version;
    if (const Json &client = member(meta, "io.modelcontextprotocol/clientInfo"); client.is_object())
        m_session.clientName = nameOfClient(client);

    if (method == "server/discover") {
        Json description = serverDescription();
        description["supportedVersions"] = Versions;
        return rpc::success(id, statelessResult(std::move(description), "public"));
    }
    if (method == "ping" && !isStateless)
        return rpc::success(id, Json::object());
    if (method == "subscriptions/listen" && isStateless)
        return emptySubscription(id);

    const Method *known = findMethod(method);
    if (!known)
        return rpc::failure(id, rpc::MethodNotFound, tr("Method not found: %1").arg(oneLine(fromUtf8(method), 80)));
    m_hasUsedTool = m_hasUsedTool || method == "tools/call";
    Result<Json> result = known->handle(m_session, params);
    if (!result)
        return rpc::failure(id, errorNumber(result.error(), isStateless), result.error().message);
    return rpc::success(id, isStateless ? statelessResult(std::move(*result), known->cacheScope) : std::move(*result));
}

Json Server::initialize(const Json &params)
{
    const std::string asked = textMember(params, "protocolVersion").toStdString();
    m_version = isSupported(asked) && asked != StatelessVersion ? asked : NewestHandshakeVersion;
    m_session.clientName = nameOfClient(member(params, "clientInfo"));
    Json result{{"protocolVersion", m_version}, {"serverInfo", serverInfo()}};
    result.update(serverDescription());
    return result;
}

/// An error for a message whose id is unknown. JSON-RPC makes that id null, and the later revisions leave it out.
Json Server::refusal(int code, const QString &message) const
{
    Json failure = rpc::failure(nullptr, code, message);
    if (m_version >= NewestHandshakeVersion)
        failure.erase("id");
    return failure;
}

} // namespace daybook::mcp
