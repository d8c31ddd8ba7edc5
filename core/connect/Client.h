#pragma once

#include "core/base/Result.h"

#include <array>

namespace daybook {

/// The MCP clients that Daybook can connect itself to.
enum class Client { ClaudeCode, ClaudeDesktop, Cursor, VsCode, Codex, Gemini };

inline constexpr std::array AllClients{Client::ClaudeCode, Client::ClaudeDesktop, Client::Cursor,
                                       Client::VsCode,     Client::Codex,         Client::Gemini};

/// As the command line spells it, such as `claude-desktop`.
QString clientId(Client client);
QStringList clientIds();
QString clientName(Client client);
/// The error lists the ids.
Result<Client> clientWithId(const QString &id);

/// The user-wide file in which the client lists its servers or, for Claude Code, its plugins.
QString clientConfigFile(Client client);
/// The same, but for VS Code one for each profile of each edition that is installed.
QStringList clientConfigFiles(Client client);

/// The file of Claude Desktop where that is no Windows package.
QString unpackagedClaudeDesktopFile();

/// Whether a server's command names a `daybook`, wherever that is.
bool isDaybookProgram(const QString &command);

/// How a client is to start Daybook.
struct Launch
{
    QString program;
    QString store;

    /// The `daybook` beside the running program, on `store`.
    static Launch current(const QString &store);
    QStringList arguments(Client client) const;
    bool operator==(const Launch &) const = default;
};

} // namespace daybook
