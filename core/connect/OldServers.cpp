#include "core/connect/OldServers.h"

#include "core/base/Text.h"
#include "core/connect/ConfigFile.h"
#include "core/connect/ServerList.h"
#include "core/connect/ShellWords.h"
#include "core/platform/Paths.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace daybook {
namespace {

/// Empty if the words name none of them.
QString oldToolNamedIn(const QString &words)
{
    for (const auto &[pattern, tool] :
         {std::pair(u"claude[-_]journal"_s, u"claude-journal-mcp"_s),
          std::pair(u"h[-_]memory"_s, u"h-memory-mcp-server"_s), std::pair(u"notes[-_]tool"_s, u"notes-tool"_s)}) {
        if (words.contains(QRegularExpression(u"(?<![a-z])%1(?![a-z])"_s.arg(pattern))))
            return tool;
    }
    return {};
}

/// The command is there to be pasted into a shell.
QString asShellWord(const QString &name)
{
    return shellWord(oneLine(name, 200));
}

QList<OldServer> oldAmong(const Servers &servers, const std::function<QString(const QString &name)> &removalOf)
{
    QList<OldServer> found;
    for (const auto &[name, entry] : servers) {
        const QString tool = oldToolNamedIn((QStringList{name, entry.command} + entry.arguments).join(u' '));
        // Daybook may have been given an old server's name, or a store in its folder.
        if (!tool.isEmpty() && !isDaybookProgram(entry.command))
            found.append({tool, removalOf(name)});
    }
    return found;
}

QList<OldServer> oldInClaudeCode()
{
    QList<OldServer> found;
    const QString settingsPath = clientConfigFile(Client::ClaudeCode);
    const Json settings = configJson(settingsPath);
    for (const auto &[key, isEnabled] : member(settings, "enabledPlugins").items()) {
        const QString plugin = QString::fromStdString(key);
        if (const QString tool = oldToolNamedIn(plugin.section(u'@', 0, 0)); !tool.isEmpty() && isEnabled == true)
            found.append({tool, tr("run `claude plugin disable %1`").arg(asShellWord(plugin))});
    }

    const auto addScope = [&found](const Json &holder, const QString &scope, const QString &folder) {
        found += oldAmong(serversIn(member(holder, "mcpServers")), [&](const QString &name) {
            const QString command = u"claude mcp remove --scope %1 %2"_s.arg(scope, asShellWord(name));
            return folder.isEmpty() ? tr("run `%1`").arg(command) : tr("run `%1` in %2").arg(command, folder);
        });
    };
    const Json state = configJson(qEnvironmentVariableIsEmpty("CLAUDE_CONFIG_DIR")
                                      ? paths::expand(u"~/.claude.json"_s)
                                      : QFileInfo(settingsPath).path() + u"/.claude.json"_s);
    addScope(state, u"user"_s, {});
    for (const auto &[key, project] : member(state, "projects").items()) {
        const QString folder = QString::fromStdString(key);
        addScope(project, u"local"_s, folder);
        addScope(configJson(folder + u"/.mcp.json"_s), u"project"_s, folder);
    }
    return found;
}

} // namespace

QList<OldServer> oldServersIn(Client client)
{
    if (client == Client::ClaudeCode)
        return oldInClaudeCode();
    QList<OldServer> found;
    for (const QString &path : clientConfigFiles(client)) {
        found +=
            oldAmong(serverListOf(client)->all(configText(path)).value_or(Servers()), [&path](const QString &name) {
                return tr("delete the server \"%1\" from %2").arg(oneLine(name, 200), path);
            });
    }
    return found;
}

QString oldServersAdvice(Client client)
{
    return tr("Old servers are still set up in %1, so it would have their tools twice. Import what they hold, and "
              "then take the servers out:")
        .arg(clientName(client));
}

} // namespace daybook
