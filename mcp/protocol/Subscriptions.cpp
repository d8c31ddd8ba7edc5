#include "mcp/protocol/Subscriptions.h"

#include "core/base/Text.h"
#include "core/history/History.h"
#include "core/storage/StoreFile.h"
#include "mcp/context/Resources.h"
#include "mcp/protocol/JsonRpc.h"

namespace daybook::mcp {
namespace {

constexpr qsizetype LongestUri = 8'000;

/// Zero for a resource that is not there, and nothing if it cannot be read now.
std::optional<size_t> contentHash(const Session &session, const QString &uri)
{
    const Result<Json> contents = resources::read(session, uri);
    if (contents)
        return std::hash<std::string>()(dumpJson(*contents));
    return contents.error().code == ErrorCode::Busy ? std::nullopt : std::optional<size_t>(0);
}

Json noticeOn(const Json &stream, const char *method, Json params)
{
    if (!stream.is_null())
        params["_meta"]["io.modelcontextprotocol/subscriptionId"] = stream;
    return rpc::notification(method, std::move(params));
}

} // namespace

Json Subscriptions::listen(const Session &session, const Json &id, const Json &params)
{
    Json agreed = Json::object();
    for (const Json &uri : member(member(params, "notifications"), "resourceSubscriptions")) {
        if (uri.is_string() && add(session, id, uri.get<QString>()))
            agreed["resourceSubscriptions"].push_back(uri);
    }
    return noticeOn(id, "notifications/subscriptions/acknowledged", {{"notifications", agreed}});
}

Result<> Subscriptions::add(const Session &session, const Json &stream, const QString &uri)
{
    if (!uri.startsWith(u"daybook://") || uri.size() > LongestUri)
        return Error{ErrorCode::NotFound, tr("There is no resource %1.").arg(oneLine(uri, 200))};
    remove(stream, uri);
    if (m_watches.size() >= MostResources)
        return Error{ErrorCode::Invalid, tr("A client may watch at most %1 resources.").arg(MostResources)};
    m_watches.append({stream, uri, contentHash(session, uri)});
    return {};
}

void Subscriptions::remove(const Json &stream, const std::optional<QString> &uri)
{
    m_watches.removeIf(
        [&](const Watch &watch) { return watch.stream == stream && uri.value_or(watch.uri) == watch.uri; });
}

std::vector<Json> Subscriptions::look(const Session &session)
{
    const Result<ChangeId> latest = History(session.store, session.caller()).latest();
    const auto now = std::tuple(storefile::identity(session.store.path()), latest.value_or(0), session.folder);
    if (!latest || std::exchange(m_seen, now) == now)
        return {};
    std::vector<Json> notices;
    for (Watch &watch : m_watches) {
        const std::optional<size_t> content = contentHash(session, watch.uri);
        if (!content)
            m_seen = {};
        else if (std::exchange(watch.content, content) != content)
            notices.push_back(noticeOn(watch.stream, "notifications/resources/updated", {{"uri", watch.uri}}));
    }
    return notices;
}

} // namespace daybook::mcp
