#pragma once

#include "core/base/Json.h"
#include "core/connect/Client.h"

#include <map>
#include <memory>
#include <optional>
#include <string>

namespace daybook {

/// A server in a client's configuration.
struct ServerEntry
{
    QString command;
    QStringList arguments;
    bool isOff = false; ///< The user has switched it off, which an edit leaves as it is.

    bool operator==(const ServerEntry &other) const { return command == other.command && arguments == other.arguments; }
};

/// By name.
using Servers = std::map<QString, ServerEntry>;

/// The servers in a JSON object such as `mcpServers`.
Servers serversIn(const Json &object);

/// Reads the text of a client's configuration, and edits the server named `daybook`. An edit leaves all other text as
/// it was, comments and layout too, and keeps what the user has added to the entry. Unparsable text is an error.
class ServerList
{
public:
    virtual ~ServerList() = default;

    virtual Result<Servers> all(const std::string &text) const = 0;
    /// Daybook's entry.
    Result<std::optional<ServerEntry>> find(const std::string &text) const;
    /// The text with `entry` as Daybook's, or with none.
    virtual Result<std::string> edited(const std::string &text, const std::optional<ServerEntry> &entry) const = 0;
};

/// JSON, with comments allowed, that lists servers under `key`.
class JsonServerList final : public ServerList
{
public:
    explicit JsonServerList(std::string key) : m_key(std::move(key)) {}

    Result<Servers> all(const std::string &text) const override;
    Result<std::string> edited(const std::string &text, const std::optional<ServerEntry> &entry) const override;

private:
    std::string m_key;
};

/// TOML with a table `[mcp_servers.NAME]` for each server.
class TomlServerList final : public ServerList
{
public:
    Result<Servers> all(const std::string &text) const override;
    Result<std::string> edited(const std::string &text, const std::optional<ServerEntry> &entry) const override;
};

/// A TOML file's settings, for looking up. Null if it cannot be parsed.
Json tomlAsJson(const std::string &text);

/// The syntax of clientConfigFile(), for any client but Claude Code.
std::unique_ptr<ServerList> serverListOf(Client client);

} // namespace daybook
