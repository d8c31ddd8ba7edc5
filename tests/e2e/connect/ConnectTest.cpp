#include "core/connect/ServerList.h"
#include "tests/support/Program.h"

#include <QDir>

namespace daybook::test {

class ConnectTest : public QObject
{
    Q_OBJECT

    /// With nothing on PATH, so that no test can reach a real client.
    struct BareHome : Home
    {
        BareHome()
        {
            environment.insert(u"PATH"_s, path(u"bin"_s));
            environment.insert(u"GEMINI_CLI_TRUST_WORKSPACE"_s, u"true"_s);
        }
    };

    static void addClients()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("key");
        QTest::newRow("claude-desktop") << QString(desktopSettings() + u"/Claude/claude_desktop_config.json"_s)
                                        << QByteArray("mcpServers");
        QTest::newRow("cursor") << u".cursor/mcp.json"_s << QByteArray("mcpServers");
        QTest::newRow("vscode") << QString(desktopSettings() + u"/Code/User/mcp.json"_s) << QByteArray("servers");
        QTest::newRow("codex") << u".codex/config.toml"_s << QByteArray();
        QTest::newRow("gemini") << u".gemini/settings.json"_s << QByteArray("mcpServers");
    }

    static QString client() { return QString::fromLatin1(QTest::currentDataTag()); }

    static std::optional<ServerEntry> entryIn(const QString &path, const QByteArray &key)
    {
        const std::string text = readFile(path).toStdString();
        return must(key.isEmpty() ? TomlServerList().find(text) : JsonServerList(key.toStdString()).find(text));
    }

    static QFileInfoList backupsOf(const QString &path) { return QFileInfo(path).dir().entryInfoList({u"*.bak"_s}); }

    static void writeScript(const QString &path, const QByteArray &body)
    {
        writeFile(path, "#!/bin/sh\n" + body);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    static QByteArray bytesOf(const Json &json) { return QByteArray::fromStdString(dumpJson(json)); }

    static QString launcher() { return sourceFile(u"resources/plugin/scripts/launch.sh"_s); }

private slots:
    void connectsTwiceAndDisconnectsTwice_data() { addClients(); }
    void connectsTwiceAndDisconnectsTwice()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, key);
        const BareHome home;
        const QString path = home.path(file);
        const QByteArray original = key.isEmpty() ? "theme = \"dark\"\n\n[mcp_servers.other]\ncommand = \"SECRET\"\n"
                                                  : "{\n  \"theme\": \"dark\",\n  \"" + key
                                                        + "\": {\n    \"other\": {\"command\": \"SECRET\"}\n  }\n}\n";
        writeFile(path, original);
        const QStringList connect{u"connect"_s, client(), u"--db"_s, u"my work/j.db"_s};

        const Finished preview = home.run(connect + QStringList(u"--dry-run"_s));
        QVERIFY_CONTAINS(preview.out, path);
        QVERIFY_CONTAINS(preview.out, Home::program());
        QVERIFY(!preview.out.contains(u"SECRET"));
        QCOMPARE(readFile(path), original);

        QCOMPARE(home.run(connect).exitCode, 0);
        QVERIFY_CONTAINS(home.run(connect).out, u"already connected");
        QCOMPARE(backupsOf(path).size(), 1);
        QCOMPARE(readFile(backupsOf(path).first().filePath()), original);
        if (ThisSystem != System::Windows) // There it takes its folder's rules.
            QVERIFY(!backupsOf(path).first().permission(QFile::ReadOther));

        const ServerEntry entry = entryIn(path, key).value();
        QCOMPARE(entry.command, Home::program());
        QVERIFY(!McpClient(home, entry.arguments).call("note_add", {{"text", "hello"}}).isError);
        QVERIFY(QFile::exists(home.path(u"my work/j.db"_s)));

        QCOMPARE(home.run({u"disconnect"_s, client()}).exitCode, 0);
        QVERIFY_CONTAINS(home.run({u"disconnect"_s, client()}).out, u"not connected");
        QCOMPARE(readFile(path), original);
    }

    void createsAMissingFileAndRefusesABrokenOne_data() { addClients(); }
    void createsAMissingFileAndRefusesABrokenOne()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, key);
        const BareHome home;
        const QString path = home.path(file);
        QCOMPARE(home.run({u"connect"_s, client()}).exitCode, 0);
        QCOMPARE(entryIn(path, key).value().arguments.last(), home.storePath());

        writeFile(path, "{ broken");
        for (const QString &command : {u"connect"_s, u"disconnect"_s}) {
            const Finished finished = home.run({command, client()});
            QCOMPARE(finished.exitCode, 1);
            QVERIFY_CONTAINS(finished.err, path + u" was left as it is"_s);
        }
        QCOMPARE(readFile(path), QByteArray("{ broken"));
    }

    void writesThroughALinkAndKeepsPermissions()
    {
        NEEDS_UNIX("symbolic links for every user");
        const BareHome home;
        const QString real = home.path(u"dotfiles/mcp.json"_s);
        writeFile(real, "{}");
        QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup);
        const auto permissions = QFile::permissions(real);
        QVERIFY(QDir().mkpath(home.path(u".cursor"_s)) && QFile::link(real, home.path(u".cursor/mcp.json"_s)));
        QCOMPARE(home.run({u"connect"_s, u"cursor"_s}).exitCode, 0);
        QVERIFY(entryIn(real, "mcpServers"));
        QCOMPARE(QFile::permissions(real), permissions);
    }

    void namesTheClientsItKnows()
    {
        QVERIFY_CONTAINS(BareHome().run({u"connect"_s, u"emacs"_s}).err, u"claude-desktop, cursor");
    }

    void withoutAClientItListsThem()
    {
        const BareHome home;
        QCOMPARE(home.run({u"connect"_s, u"cursor"_s}).exitCode, 0);
        const Finished list = home.run({u"connect"_s});
        QCOMPARE(list.exitCode, 0);
        QVERIFY_CONTAINS(list.out.simplified(), u"cursor Connected vscode Not found");
        QCOMPARE(home.run({u"connect"_s, u"--yes"_s}).exitCode, 1);
    }

    void namesOldServersAndLeavesThem_data() { addClients(); }
    void namesOldServersAndLeavesThem()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, key);
        const BareHome home;
        const QByteArray toml = "[mcp_servers.journal]\nargs = ['-m', 'claude_journal.server', 'SECRET']\n"
                                "[mcp_servers.graph]\ncommand = 'graph-memory-mcp-server'\n";
        const Json servers{{"journal", {{"args", {"-m", "claude_journal.server", "SECRET"}}}},
                           {"graph", {{"command", "graph-memory-mcp-server"}}}};
        writeFile(home.path(file), key.isEmpty() ? toml : bytesOf({{key.toStdString(), servers}}));
        const QString said = home.run({u"connect"_s, client()}).out;
        QVERIFY_CONTAINS(said, u"claude-journal-mcp: delete the server \"journal\" from "_s + home.path(file));
        QVERIFY(!said.contains(u"h-memory") && !said.contains(u"SECRET"));
        QVERIFY(readFile(home.path(file)).contains("claude_journal.server"));
    }

    void aSwitcherInClaudeCodeIsToldWhatToRemove()
    {
        const BareHome home;
        writeIdleProgram(home.path(u"bin/claude"_s));
        writeFile(home.storePath(), readFile(fixture(u"samples/journal.db"_s)));
        writeFile(home.path(u".claude/settings.json"_s),
                  R"({"enabledPlugins": {"claude-journal@local": true, "notes-tool@off": false}})");
        writeFile(home.path(u"app/.mcp.json"_s), R"({"mcpServers": {"notes-tool": {"command": "node"}}})");
        const Json servers{{"my memory", {{"command", "uvx"}, {"args", Json::array({"h-memory-mcp-server"})}}},
                           {"claude-journal", {{"command", "/bin/daybook"}}}};
        const Json projects{{home.path(u"app"_s).toStdString(), Json::object()}};
        writeFile(home.path(u".claude.json"_s), bytesOf({{"mcpServers", servers}, {"projects", projects}}));
        const QString said = home.run({u"connect"_s, u"claude-code"_s}).out;
        QVERIFY_CONTAINS(said, u"Daybook opens it in place");
        QCOMPARE(
            said.section(u"take the servers out:\n"_s, 1),
            u"  - claude-journal-mcp: run `claude plugin disable claude-journal@local`\n"
            "  - h-memory-mcp-server: run `claude mcp remove --scope user 'my memory'`\n"
            "  - notes-tool: run `claude mcp remove --scope project notes-tool` in %1\n"_s.arg(home.path(u"app"_s)));
    }

    void claudeCodeSaysWhatWentWrong()
    {
        const BareHome home;
        const QStringList connect{u"connect"_s, u"claude-code"_s};
        QVERIFY_CONTAINS(home.run(connect).err, u"`claude` program was not found");
        QVERIFY(!QFile::exists(home.path(u".config/daybook/claude-code"_s)));
        if (ThisSystem == System::Windows)
            writeFile(home.path(u"bin/claude.cmd"_s), "@echo forbidden by policy\r\n@exit /b 3\r\n");
        else
            writeScript(home.path(u"bin/claude"_s), "echo forbidden by policy; exit 3\n");
        QVERIFY_CONTAINS(home.run(connect).err, u"forbidden by policy");
        writeFile(home.path(u".claude/settings.json"_s), "{ broken");
        QVERIFY_CONTAINS(home.run(connect).err, u"was left as it is");
    }

    void theAssistantIsOfferedOnceAndAbsentUntilAccepted()
    {
        const BareHome home;
        writeIdleProgram(home.path(u"bin/claude"_s));
        const QStringList connect{u"connect"_s, u"claude-code"_s};
        const QString agent = home.path(u".claude/agents/journal-assistant.md"_s);
        QVERIFY_CONTAINS(home.run(connect).out, u"--assistant");
        QVERIFY(!home.run(connect).out.contains(u"--assistant"));
        QVERIFY(!QFile::exists(agent));

        home.run(connect + QStringList(u"--assistant"_s));
        const QByteArray edited = readFile(agent) + "My own rule.\n";
        writeFile(agent, edited);
        home.run(connect);
        QCOMPARE(readFile(agent), edited);
        home.run({u"disconnect"_s, u"claude-code"_s});
        QVERIFY(!QFile::exists(agent));
        QCOMPARE(readFile(backupsOf(agent).value(0).filePath()), edited);
    }

    void thePluginCarriesTheProgramsVersion()
    {
        const QByteArray manifest = readFile(sourceFile(u"resources/plugin/.claude-plugin/plugin.json"_s));
        QCOMPARE(textMember(Json::parse(manifest.toStdString()), "version"), QStringLiteral(DAYBOOK_VERSION));
    }

    void theLauncherPrefersTheConnectionToPath()
    {
        NEEDS_UNIX("sh");
        const BareHome home;
        writeScript(home.path(u"bin/daybook"_s), "echo on path \"$@\"\n");
        QCOMPARE(home.run({u"mcp"_s}, {}, launcher()).out, u"on path mcp\n"_s);

        const QString program = home.path(u"odd $place/*daybook"_s);
        writeScript(program, "printf '%s|' \"$@\"\n");
        writeFile(home.path(u".config/daybook/claude-code"_s), program.toUtf8() + "\n/my  work/$j\\.db\n");
        QCOMPARE(home.run({u"hook"_s}, {}, launcher()).out, u"hook|--db|/my  work/$j\\.db|"_s);
    }

    void withoutTheProgramHooksAreSilent()
    {
        NEEDS_UNIX("sh");
        for (const char *installed : {"/usr/local/bin/daybook", "/usr/bin/daybook", "/opt/daybook/bin/daybook"}) {
            if (QFile::exists(QString::fromLatin1(installed)))
                QSKIP("Daybook is installed on this machine.");
        }
        BareHome home;
        home.environment.insert(u"PATH"_s, u".:"_s);
        writeScript(home.path(u"daybook"_s), "echo from the project\n");
        const Finished hook = home.run({u"hook"_s}, "{}", launcher());
        QCOMPARE(hook.exitCode, 0);
        QCOMPARE(hook.out + hook.err, QString());
        QVERIFY_CONTAINS(home.run({u"mcp"_s}, {}, launcher()).err, u"Install it");
    }
};

DAYBOOK_TEST(ConnectTest);

} // namespace daybook::test

#include "ConnectTest.moc"
