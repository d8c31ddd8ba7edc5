#include "core/connect/ServerList.h"

namespace daybook {

Result<std::optional<ServerEntry>> ServerList::find(const std::string &text) const
{
    const Result<Servers> servers = all(text);
    RETURN_IF_FAILED(servers);
    const auto found = servers->find(u"daybook"_s);
    return found == servers->end() ? std::nullopt : std::optional(found->second);
}

std::unique_ptr<ServerList> serverListOf(Client client)
{
    if (client == Client::Codex)
        return std::make_unique<TomlServerList>();
    return std::make_unique<JsonServerList>(client == Client::VsCode ? "servers" : "mcpServers");
}

} // namespace daybook
