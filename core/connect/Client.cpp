#include "core/connect/Client.h"

#include "core/platform/Paths.h"
#include "core/platform/System.h"

#include <QDir>

namespace daybook {
namespace {

struct ClientNames
{
    const char *id;
    const char *name;
};

constexpr std::array<ClientNames, AllClients.size()> NamesOfClients{{
    {"claude-code", "Claude Code"},
    {"claude-desktop", "Claude Desktop"},
    {"cursor", "Cursor"},
    {"vscode", "VS Code"},
    {"codex", "Codex"},
    {"gemini", "Gemini CLI"},
}};

/// The packaged edition for Windows has an AppData of its own.
QString claudeDesktopFile()
{
    const QDir packages(paths::localAppData() + u"/Packages"_s);
    const QStringList its =
        ThisSystem == System::Windows ? packages.entryList({u"Claude_*"_s}, QDir::Dirs) : QStringList();
    return its.isEmpty() ? unpackagedClaudeDesktopFile()
                         : packages.filePath(its.first()) + u"/LocalCache/Roaming/Claude/claude_desktop_config.json"_s;
}

} // namespace

QString clientId(Client client)
{
    return QString::fromLatin1(NamesOfClients.at(size_t(client)).id);
}

QString clientName(Client client)
{
    return QString::fromLatin1(NamesOfClients.at(size_t(client)).name);
}

QStringList clientIds()
{
    QStringList ids;
    for (const Client client : AllClients)
        ids.append(clientId(client));
    return ids;
}

Result<Client> clientWithId(const QString &id)
{
    if (const qsizetype index = clientIds().indexOf(id); index >= 0)
        return AllClients.at(index);
    return Error{ErrorCode::Invalid,
                 tr("There is no client \"%1\". Choose from: %2.").arg(id, clientIds().join(u", "_s))};
}

QString clientConfigFile(Client client)
{
    switch (client) {
    case Client::ClaudeCode:
        return paths::fromEnvironment("CLAUDE_CONFIG_DIR", u"~/.claude"_s) + u"/settings.json"_s;
    case Client::ClaudeDesktop:
        return claudeDesktopFile();
    case Client::Cursor:
        return paths::expand(u"~/.cursor/mcp.json"_s);
    case Client::VsCode:
        return paths::desktopSettingsFolder() + u"/Code/User/mcp.json"_s;
    case Client::Codex:
        return paths::fromEnvironment("CODEX_HOME", u"~/.codex"_s) + u"/config.toml"_s;
    case Client::Gemini:
        return paths::fromEnvironment("GEMINI_CLI_HOME", u"~"_s) + u"/.gemini/settings.json"_s;
    }
    return {};
}

QStringList clientConfigFiles(Client client)
{
    QStringList files;
    for (const QString &edition :
         client == Client::VsCode ? QStringList{u"Code"_s, u"Code - Insiders"_s} : QStringList()) {
        const QString user = u"%1/%2/User"_s.arg(paths::desktopSettingsFolder(), edition);
        if (QFileInfo::exists(user))
            files << user + u"/mcp.json"_s;
        for (const QFileInfo &profile : QDir(user + u"/profiles"_s).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (profile.fileName() != u"builtin")
                files << profile.filePath() + u"/mcp.json"_s;
        }
    }
    return files.isEmpty() ? QStringList{clientConfigFile(client)} : files;
}

QString unpackagedClaudeDesktopFile()
{
    return paths::desktopSettingsFolder() + u"/Claude/claude_desktop_config.json"_s;
}

bool isDaybookProgram(const QString &command)
{
    const QString name = QString(command).replace(u'\\', u'/').section(u'/', -1);
    return name == u"daybook" || name.compare(u"daybook.exe", Qt::CaseInsensitive) == 0;
}

QStringList Launch::arguments(Client client) const
{
    // Both start a server in the home folder. VS Code names its workspace in MCP's roots, and would not start a server
    // with this variable while no folder is open.
    const QStringList place =
        client == Client::Cursor ? QStringList{u"--folder"_s, u"${workspaceFolder}"_s} : QStringList();
    return QStringList{u"mcp"_s} + place + QStringList{u"--db"_s, store};
}

Launch Launch::current(const QString &store)
{
    return {paths::ownProgram(), paths::expand(store)};
}

} // namespace daybook
