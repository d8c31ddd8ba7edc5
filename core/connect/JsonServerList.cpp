#include "core/connect/JsonText.h"
#include "core/connect/ServerList.h"

namespace daybook {
namespace {

/// Only VS Code has it.
constexpr std::string_view VsCodeKey = "servers";

Result<Json> parseServerConfig(const std::string &text, const std::string &key)
{
    using enum JsonText::TrailingCommas;
    auto json = JsonText::parse(text, key == VsCodeKey ? Allowed : Refused);
    RETURN_IF_FAILED(json);
    if (json->contains(key) && !json->at(key).is_object())
        return Error{ErrorCode::Damaged, tr("Its \"%1\" is not an object.").arg(QString::fromStdString(key))};
    return json;
}

} // namespace

Servers serversIn(const Json &object)
{
    Servers servers;
    for (const auto &[name, server] : object.items()) {
        if (server.is_null())
            continue;
        ServerEntry &entry = servers[QString::fromStdString(name)];
        entry.command = textMember(server, "command");
        entry.isOff = member(server, "disabled") == true || member(server, "enabled") == false;
        for (const Json &argument : member(server, "args"))
            entry.arguments.append(argument.is_string() ? argument.get<QString>() : QString());
    }
    return servers;
}

Result<Servers> JsonServerList::all(const std::string &text) const
{
    const auto json = parseServerConfig(text, m_key);
    RETURN_IF_FAILED(json);
    return serversIn(member(*json, m_key));
}

Result<std::string> JsonServerList::edited(const std::string &text, const std::optional<ServerEntry> &entry) const
{
    const auto json = parseServerConfig(text, m_key);
    RETURN_IF_FAILED(json);
    JsonText document(text);
    const auto servers = [&] { return document.find(document.root(), m_key)->value; };
    if (!json->contains(m_key))
        document.set(document.root(), m_key, Json::object());

    if (!entry) {
        document.remove(servers(), "daybook");
    } else {
        if (!member(member(*json, m_key), "daybook").is_object()) {
            // VS Code alone wants to be told the transport.
            document.set(servers(), "daybook", m_key == VsCodeKey ? Json{{"type", "stdio"}} : Json::object());
        }
        Json arguments = Json::array();
        for (const QString &argument : entry->arguments)
            arguments.push_back(argument);
        document.set(document.find(servers(), "daybook")->value, "command", entry->command);
        document.set(document.find(servers(), "daybook")->value, "args", arguments);
    }
    return document.text();
}

} // namespace daybook
