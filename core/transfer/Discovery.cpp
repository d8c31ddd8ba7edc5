#include "core/transfer/Discovery.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/connect/Client.h"
#include "core/connect/ConfigFile.h"
#include "core/platform/Paths.h"
#include "core/platform/System.h"
#include "core/transfer/StoreFiles.h"
#include "core/transfer/past/PastSources.h"

#include <QDir>
#include <QRegularExpression>

namespace daybook {
namespace {

QFileInfoList subfolders(const QString &folder)
{
    return QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
}

class SourceSearch
{
public:
    explicit SourceSearch(QString storePath) : m_storePath(std::move(storePath)) {}

    QList<FoundSource> run()
    {
        offer(u"claude-journal-mcp"_s, u"~/.claude/journal.db"_s);
        for (const QFileInfo &file :
             QDir(m_claude + u"/plugins/store"_s).entryInfoList({u"notes-tool_*.json"_s}, QDir::Files))
            offer(u"notes-tool"_s, file.filePath());
        findServersFiles();
        for (const QFileInfo &project : subfolders(m_claude + u"/projects"_s)) {
            if (const QDir memory(project.filePath() + u"/memory"_s); !memory.entryList({u"*.md"_s}).isEmpty())
                offer(u"Claude Code"_s, memory.path());
        }
        offer(u"Claude Code"_s, textMember(configJson(m_claude + u"/settings.json"_s), "autoMemoryDirectory"));
        offer(u"claude-mem"_s, u"~/.claude-mem/claude-mem.db"_s);
        offer(u"engram"_s, u"~/engram-export.json"_s);
        offer(u"basic-memory"_s, u"~/basic-memory"_s);
        const Json obsidian = configJson(paths::desktopSettingsFolder() + u"/obsidian/obsidian.json"_s);
        for (const Json &vault : member(obsidian, "vaults"))
            offer(u"Obsidian"_s, textMember(vault, "path"));
        findJrnlJournals();
        return m_found;
    }

private:
    void offer(const QString &tool, const QString &path)
    {
        // A relative path in another program's settings means nothing from here.
        if (QDir::isRelativePath(path) && !path.startsWith(u'~'))
            return;
        const QFileInfo info(paths::expand(path));
        const bool hasContent = info.isDir() ? !QDir(info.filePath()).isEmpty() : info.size() > 0;
        if (!hasContent || transfer::isPartOfStore(info.filePath(), m_storePath)
            || m_seen.contains(paths::real(info.filePath())))
            return;
        m_seen.insert(paths::real(info.filePath()));
        m_found.append({tool, info.filePath()});
    }

    /// h-memory-mcp-server and server-memory have no fixed place, but the MCP client that starts them knows it.
    void findServersFiles()
    {
        for (const QString &path : {paths::expand(u"~/.claude.json"_s), m_claude + u"/.claude.json"_s,
                                    clientConfigFile(Client::ClaudeDesktop), unpackagedClaudeDesktopFile()}) {
            const Json settings = configJson(path);
            findInServers(member(settings, "mcpServers"));
            for (const Json &project : member(settings, "projects"))
                findInServers(member(project, "mcpServers"));
        }
        const QString npm =
            ThisSystem == System::Windows ? paths::localAppData() + u"/npm-cache"_s : paths::expand(u"~/.npm"_s);
        for (const QFileInfo &cache : subfolders(npm + u"/_npx"_s)) {
            const QString file =
                cache.filePath() + u"/node_modules/@modelcontextprotocol/server-memory/dist/memory.json"_s;
            offer(u"server-memory"_s, file + u'l');
            offer(u"server-memory"_s, file);
        }
    }

    void findInServers(const Json &servers)
    {
        for (const Json &server : servers) {
            offer(u"server-memory"_s, textMember(member(server, "env"), "MEMORY_FILE_PATH"));
            QStringList places{textMember(server, "cwd")};
            for (const Json &argument : member(server, "args"))
                places << (argument.is_string() ? argument.get<QString>() : QString());
            for (const QString &place : std::as_const(places)) {
                if (!place.isEmpty())
                    offer(u"h-memory-mcp-server"_s,
                          place.endsWith(u"memories.json") ? place : place + u"/memories.json"_s);
            }
        }
    }

    void findJrnlJournals()
    {
        offer(u"jrnl"_s, paths::fromEnvironment("XDG_DATA_HOME", u"~/.local/share"_s) + u"/jrnl/journal.txt"_s);
        static const QRegularExpression journal(uR"(^\s+[^:#\n]+:\s*["']?((?:[~/]|[A-Za-z]:).*\.txt)["']?\s*$)"_s,
                                                QRegularExpression::MultilineOption);
        const QString settings =
            fromUtf8(configText(paths::fromEnvironment("XDG_CONFIG_HOME", u"~/.config"_s) + u"/jrnl/jrnl.yaml"_s));
        for (const QRegularExpressionMatch &match : journal.globalMatch(settings))
            offer(u"jrnl"_s, match.captured(1));
    }

    QString m_storePath;
    QString m_claude = paths::fromEnvironment("CLAUDE_CONFIG_DIR", u"~/.claude"_s);
    QSet<QString> m_seen;
    QList<FoundSource> m_found;
};

} // namespace

QString FoundSource::stateText() const
{
    if (state == imported::State::Never)
        return {};
    return mayHaveNews() ? tr("changed since its import") : tr("imported already");
}

QList<FoundSource> findImportSources(Store &store, const QString &folder)
{
    const QList<past::PastSource> history = past::findPastSources(folder);
    QList<FoundSource> found;
    for (const past::PastSource &source : history)
        found.append({.tool = source.name, .path = source.path, .isPast = true, .conversations = source.conversations});
    found += SourceSearch(store.path()).run();
    if (found.isEmpty() || !QFile::exists(store.path()))
        return found;
    const auto withStates = [found, &history](Connection &sql) -> Result<QList<FoundSource>> {
        QList<FoundSource> sources = found;
        for (qsizetype index = 0; FoundSource & source : sources) {
            source.state = source.isPast ? imported::stateOf(sql, source.path, history[index++].writtenAt)
                                         : imported::stateOf(sql, source.path);
        }
        return sources;
    };
    return store.read(withStates).value_or(found);
}

} // namespace daybook
