#include "mcp/protocol/Server.h"

#include "core/base/Language.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "mcp/protocol/JsonRpc.h"
#include "mcp/protocol/Methods.h"
#include "mcp/protocol/Revisions.h"

#include <QFileInfo>

namespace daybook::mcp {
namespace {

constexpr qsizetype ClientNameCharacters = 100;
constexpr size_t MostHeldRequests = 16;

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

Json failureOf(const Json &id, const Error &error, const Json &params, bool isStateless)
{
    if (error.code != ErrorCode::NotFound)
        return rpc::failure(id, error.code == ErrorCode::Invalid ? rpc::InvalidParams : rpc::InternalError,
                            error.message);
    Json failure = rpc::failure(id, isStateless ? rpc::InvalidParams : rpc::ResourceNotFound, error.message);
    if (const Json &uri = member(params, "uri"); uri.is_string())
        failure["error"]["data"] = {{"uri", uri}};
    return failure;
}

bool dependsOnFolder(const Json &method)
{
    return method == "tools/call" || method == "resources/read" || method == "prompts/get";
}

std::string asLine(const Json &message)
{
    return message.is_null() ? std::string() : dumpJson(message) + '\n';
}

} // namespace

Server::Server(Store &store, const QString &folder) : m_session{store, folder, {}}, m_roots(folder) {}

std::string Server::answer(std::string_view message)
{
    const InEnglish english;
    if (message.find_first_not_of(" \t\r") == std::string_view::npos)
        return {};
    Result<Json> json = parseJson(message);
    if (!json)
        return asLine(refusal(rpc::ParseError, json.error().message));

    const Json method = member(*json, "method");
    std::string lines;
    if (dependsOnFolder(method))
        m_held.push_back(std::move(*json));
    else
        lines = asLine(answerWhole(*json));
    if (dependsOnFolder(method) || method == "notifications/initialized"
        || method == "notifications/roots/list_changed")
        lines += asLine(m_roots.dueRequest());
    return lines + whenIdle();
}

std::string Server::answer(const LineReader::Line &line)
{
    if (!line.isOversized)
        return answer(line.text);
    const InEnglish english;
    return asLine(
        refusal(rpc::InvalidRequest,
                tr("The message is past the limit of %1 MiB, and was not read.").arg(limits::MessageBytes >> 20)));
}

std::optional<std::chrono::milliseconds> Server::patience() const
{
    if (!m_held.empty())
        return m_roots.remainingPatience().value_or(0ms);
    return m_subscriptions.isEmpty() ? std::nullopt : std::optional(Subscriptions::Interval);
}

std::string Server::whenIdle()
{
    const InEnglish english;
    std::string lines = m_roots.remainingPatience() && m_held.size() <= MostHeldRequests ? std::string() : answerHeld();
    if (m_nextLook.hasExpired()) {
        m_nextLook.setRemainingTime(Subscriptions::Interval / 2);
        for (const Json &notice : notices())
            lines += asLine(notice);
    }
    return lines;
}

std::string Server::whenFinished()
{
    const InEnglish english;
    return answerHeld();
}

std::string Server::answerHeld()
{
    std::string lines;
    for (const Json &request : std::exchange(m_held, {}))
        lines += asLine(answerOne(request));
    return lines;
}

Json Server::answer(const Visitor &visitor, const Json &message)
{
    m_session.clientName = m_greetedAs = oneLine(visitor.name, ClientNameCharacters);
    m_session.namedProject = visitor.project;
    m_version = visitor.version;
    return answerWhole(message);
}

bool Server::hasUsedStore() const
{
    return m_hasUsedTool && QFileInfo::exists(m_session.store.path());
}

Json Server::answerWhole(const Json &json)
{
    if (!json.is_array())
        return answerOne(json);
    if (m_version != revisions::Batching || json.empty())
        return refusal(rpc::InvalidRequest, tr("Send one JSON object a line. Only revision 2025-03-26 has batches."));
    Json replies;
    for (const Json &message : json) {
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
    if (method.is_null() && (message.contains("result") || message.contains("error"))) {
        m_roots.take(message, m_session);
        return {};
    }
    if (member(message, "jsonrpc") != "2.0" || !method.is_string() || (message.contains("id") && !hasId)) {
        const QString cause =
            tr("A request is an object with \"jsonrpc\": \"2.0\", a method, and a string or an integer as its id.");
        return hasId ? rpc::failure(id, rpc::InvalidRequest, cause) : refusal(rpc::InvalidRequest, cause);
    }
    if (!hasId) {
        takeNotification(method.get<std::string>(), params);
        return {};
    }
    if (!params.is_null() && !params.is_object())
        return rpc::failure(id, rpc::InvalidParams, tr("params must be an object."));
    try {
        return answerRequest(id, method.get<std::string>(), params);
    } catch (const std::exception &exception) {
        return rpc::failure(id, rpc::InternalError, tr("Daybook failed: %1").arg(QString::fromUtf8(exception.what())));
    }
}

void Server::takeNotification(const std::string &method, const Json &params)
{
    if (method == "notifications/roots/list_changed")
        m_roots.noteChanged();
    // Any other request is over before its cancellation is read.
    if (const Json &id = member(params, "requestId"); method == "notifications/cancelled" && !id.is_null()) {
        m_subscriptions.remove(id);
        std::erase_if(m_held, [&id](const Json &request) { return member(request, "id") == id; });
    }
}

Json Server::answerRequest(const Json &id, const std::string &method, const Json &params)
{
    const std::string version = revisions::namedBy(params);
    const bool isStateless = version == revisions::Stateless;
    if (method == "initialize" && !isStateless)
        return rpc::success(id, initialize(params));
    if (!version.empty() && !revisions::isSupported(version))
        return unsupportedVersion(id, version);
    if (isStateless && !revisions::metaOf(params, "clientCapabilities").is_object())
        return rpc::failure(id, rpc::InvalidParams, tr("_meta needs io.modelcontextprotocol/clientCapabilities."));
    if (!version.empty())
        m_version = version;
    const Json &client = revisions::metaOf(params, "clientInfo");
    m_session.clientName = client.is_object() || isStateless ? nameOfClient(client) : m_greetedAs;

    if (method == "subscriptions/listen" && isStateless)
        return m_subscriptions.listen(m_session, id, params);
    if (isStateless && isOnStream() && dependsOnFolder(method)) {
        if (Json question = m_roots.inputNeededFor(params, m_session); !question.is_null())
            return rpc::success(id, std::move(question));
    }
    Result<Json> result = resultOf(method, params, isStateless);
    if (!result)
        return failureOf(id, result.error(), params, isStateless);
    if (result->is_null())
        return rpc::failure(id, rpc::MethodNotFound, tr("Method not found: %1").arg(oneLine(fromUtf8(method), 80)));
    return rpc::success(id, std::move(*result));
}

/// Null if the revision has no such method.
Result<Json> Server::resultOf(const std::string &method, const Json &params, bool isStateless)
{
    if (const Method *known = findMethod(method)) {
        m_hasUsedTool = m_hasUsedTool || method == "tools/call";
        Result<Json> result = known->handle(m_session, params);
        return result && isStateless ? statelessResult(std::move(*result), known->cacheScope) : std::move(result);
    }
    if (method == "server/discover") {
        Json description = serverDescription(true);
        description["supportedVersions"] = revisions::All;
        return statelessResult(std::move(description), "public");
    }
    if (isStateless)
        return Json();
    if (method == "resources/subscribe" && isOnStream())
        RETURN_IF_FAILED(m_subscriptions.add(m_session, Json(), textMember(params, "uri")));
    else if (method == "resources/unsubscribe" && isOnStream())
        m_subscriptions.remove(Json(), textMember(params, "uri"));
    else if (method != "ping")
        return Json();
    return Json::object();
}

Json Server::initialize(const Json &params)
{
    const std::string asked = textMember(params, "protocolVersion").toStdString();
    m_version = revisions::isSupported(asked) && asked != revisions::Stateless ? asked : revisions::NewestHandshake;
    m_session.clientName = m_greetedAs = nameOfClient(member(params, "clientInfo"));
    if (isOnStream())
        m_roots.greet(member(params, "capabilities"), m_session);
    Json result{{"protocolVersion", m_version}, {"serverInfo", serverInfo()}};
    result.update(serverDescription(isOnStream()));
    return result;
}

/// An error for a message whose id is unknown. JSON-RPC makes that id null, and the later revisions leave it out.
Json Server::refusal(int code, const QString &message) const
{
    Json failure = rpc::failure(nullptr, code, message);
    if (m_version >= revisions::NewestHandshake)
        failure.erase("id");
    return failure;
}

} // namespace daybook::mcp
