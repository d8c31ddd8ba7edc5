#pragma once

#include "core/base/Result.h"

#include <optional>
#include <string>

namespace daybook {

/// The server named `daybook` in a client's configuration.
struct ServerEntry
{
    QString command;
    QStringList arguments;

    bool operator==(const ServerEntry &) const = default;
};

/// Reads and edits Daybook's entry in the text of a client's configuration. An edit leaves all other text as it was,
/// comments and layout too, and keeps what the user has added to the entry. Text that cannot be parsed is an error.
class ServerList
{
public:
    virtual ~ServerList() = default;

    virtual Result<std::optional<ServerEntry>> find(const std::string &text) const = 0;
    /// The text with `entry` as Daybook's, or with none.
    virtual Result<std::string> edited(const std::string &text, const std::optional<ServerEntry> &entry) const = 0;
};

/// JSON, with comments allowed, that lists servers under `key`.
class JsonServerList final : public ServerList
{
public:
    explicit JsonServerList(std::string key) : m_key(std::move(key)) {}

    Result<std::optional<ServerEntry>> find(const std::string &text) const override;
    Result<std::string> edited(const std::string &text, const std::optional<ServerEntry> &entry) const override;

private:
    std::string m_key;
};

/// TOML with a table `[mcp_servers.NAME]` for each server.
class TomlServerList final : public ServerList
{
public:
    Result<std::optional<ServerEntry>> find(const std::string &text) const override;
    Result<std::string> edited(const std::string &text, const std::optional<ServerEntry> &entry) const override;
};

} // namespace daybook
