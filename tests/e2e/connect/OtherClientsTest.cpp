#include "core/connect/JsonText.h"
#include "tests/support/Program.h"

#include <QDir>

namespace daybook::test {

class OtherClientsTest : public QObject
{
    Q_OBJECT

    static QString statusOf(const Home &home, const QString &client)
    {
        return home.run({u"connect"_s}).out.split(u'\n').filter(client + u"  "_s).value(0).mid(16);
    }

    static Json jsonIn(const QString &path)
    {
        return must(JsonText::parse(readFile(path).toStdString(), JsonText::TrailingCommas::Allowed));
    }

    /// Runs the hook as the client would, and gives what it prints.
    static QString fire(const Home &home, const QString &file, const char *name, Json event)
    {
        const QString command = jsonIn(home.path(file))["hooks"][name].back()["hooks"][0]["command"];
        event.update({{"hook_event_name", name}, {"session_id", "s1"}, {"cwd", home.workingFolder}});
        // Wine has no PowerShell. Where no path needs quotes, the command is the same for cmd, which Codex may use.
        const bool isWindows = ThisSystem == System::Windows;
        return home
            .run({isWindows ? u"/c"_s : u"-c"_s, command}, QByteArray::fromStdString(event.dump()),
                 isWindows ? u"cmd"_s : u"sh"_s)
            .out;
    }

private slots:
    void hooksComeAndGoAndTheUsersOwnKeepTheirPlaces()
    {
        const Home home;
        const QString path = home.path(u".codex/hooks.json"_s);
        const QByteArray original =
            "{\n  \"hooks\": {\n    \"Stop\": [\n      {\"hooks\": [{\"command\": \"notify\"}]}\n    ]\n  }\n}\n";
        writeFile(path, original);
        QVERIFY_CONTAINS(home.run({u"connect"_s, u"codex"_s}).out, u"approve Daybook's hooks");
        QVERIFY(!readFile(home.path(u".codex/config.toml"_s)).contains("trust"));
        const QString store = ThisSystem == System::Windows ? u"mine.db"_s : u"it's $mine.db"_s; // See fire().
        QCOMPARE(home.run({u"connect"_s, u"codex"_s, u"--db"_s, store}).exitCode, 0);
        const Json stop = jsonIn(path)["hooks"]["Stop"];
        QCOMPARE(stop.size(), 2);
        QCOMPARE(stop[0]["hooks"][0]["command"], "notify");

        home.run({u"add"_s, u"Quoted well"_s, u"--db"_s, store});
        QTRY_VERIFY_WITH_TIMEOUT(
            fire(home, u".codex/hooks.json"_s, "SessionStart", {{"source", "startup"}}).contains(u"Quoted well"),
            30'000);
        home.run({u"disconnect"_s, u"codex"_s});
        QCOMPARE(readFile(path), original);

        writeFile(path, "{\"hooks\": {\"Stop\": [ /* Mine */ ]}}");
        home.run({u"connect"_s, u"codex"_s});
        writeFile(path, readFile(path).replace("--db", "--db elsewhere"));
        QVERIFY_CONTAINS(statusOf(home, u"codex"_s), u"not the hooks");
        home.run({u"disconnect"_s, u"codex"_s});
        QVERIFY(readFile(path).contains("/* Mine */") && !readFile(path).contains("daybook"));

        writeFile(path, R"({"hooks": {"Stop": 1}})");
        QVERIFY_CONTAINS(home.run({u"connect"_s, u"codex"_s}).err, u"was left as it is");
    }

    void aClientThatWouldNotUseDaybookIsNotCalledConnected_data()
    {
        QTest::addColumn<QString>("client");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *client, const char *file, const char *text, const char *cause) {
            QTest::newRow(text) << QString::fromUtf8(client) << QString::fromUtf8(file) << QByteArray(text)
                                << QString::fromUtf8(cause);
        };
        row("codex", ".codex/config.toml", "[mcp_servers.daybook]\nenabled = false\n", "switched off");
        row("codex", ".codex/config.toml", "[features]\nhooks = false\n", "turns hooks off");
        row("cursor", ".cursor/mcp.json", R"({"mcpServers": {"daybook": {"disabled": true}}})", "switched off");
        row("gemini", ".gemini/settings.json", R"({"mcp": {"excluded": ["daybook"]}})", "switched off");
        row("gemini", ".gemini/mcp-server-enablement.json", R"({"daybook": {"enabled": false}})", "switched off");
        row("gemini", ".gemini/trustedFolders.json", R"({"/elsewhere": "TRUST_FOLDER"})", "does not trust");
        row("gemini", ".gemini/trustedFolders.json", R"({"/": "TRUST_FOLDER", "HOME": "DO_NOT_TRUST"})",
            "does not trust");
    }

    void aClientThatWouldNotUseDaybookIsNotCalledConnected()
    {
        QFETCH(QString, client);
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const Home home;
        writeFile(home.path(file), text.replace("HOME", home.workingFolder.toUtf8()));
        const QString said = home.run({u"connect"_s, client}).out;
        QVERIFY_CONTAINS(said, cause);
        QVERIFY(!said.contains(u"is connected") && !statusOf(home, client).contains(u"onnected"));
        QVERIFY_CONTAINS(home.run({u"doctor"_s}).out, cause);
    }

    void claudeCodeWithoutHooksIsNotCalledConnected()
    {
        const Home home;
        writeFile(home.path(u".config/daybook/claude-code"_s), Home::program().toUtf8() + '\n');
        writeFile(home.path(u".claude/settings.json"_s),
                  R"({"enabledPlugins": {"daybook@daybook": true}, "disableAllHooks": true})");
        QVERIFY(statusOf(home, u"claude-code"_s).startsWith(u"It has the tools but no brief"));
        writeFile(home.path(u".claude/settings.local.json"_s), R"({"disableAllHooks": false})");
        QCOMPARE(statusOf(home, u"claude-code"_s), u"Connected"_s);
    }

    void geminisHomeAndClaudesMemoryFolderAreFollowed()
    {
        Home home;
        home.environment.insert(u"GEMINI_CLI_HOME"_s, home.path(u"other"_s));
        writeFile(home.path(u"other/.gemini/trustedFolders.json"_s),
                  "{\"" + home.path(u"x"_s).toUtf8() + "\": \"TRUST_PARENT\"}");
        home.run({u"connect"_s, u"gemini"_s});
        QCOMPARE(statusOf(home, u"gemini"_s), u"Connected"_s);
        QVERIFY(!QFile::exists(home.path(u".gemini"_s)));

        writeFile(home.path(u".claude/settings.json"_s), R"({"autoMemoryDirectory": "~/remembered"})");
        writeFile(home.path(u"remembered/tabs.md"_s),
                  "---\nname: tabs\ndescription: Tabs\nmetadata:\n  type: user\n---\nUse tabs.\n");
        QVERIFY_CONTAINS(home.run({u"import"_s}).out, home.path(u"remembered"_s));
    }

    void everyProfileOfVsCodeIsConnectedWithItsCommentsAndCommas()
    {
        const Home home;
        const QByteArray original =
            "{\n  // Mine\n  \"servers\": {\n    \"other\": {\"args\": [\"a,]\",],}, // Too\n  },\n}\n";
        const QStringList files{desktopSettings() + u"/Code/User/mcp.json"_s,
                                desktopSettings() + u"/Code - Insiders/User/profiles/1a/mcp.json"_s};
        for (const QString &file : files) {
            writeFile(home.path(file), original);
            QVERIFY(statusOf(home, u"vscode"_s) != u"Connected");
            QCOMPARE(home.run({u"connect"_s, u"vscode"_s}).exitCode, 0);
            QCOMPARE(jsonIn(home.path(file))["servers"]["daybook"]["command"], Home::program().toStdString());
            QCOMPARE(statusOf(home, u"vscode"_s), u"Connected"_s);
        }
        home.run({u"disconnect"_s, u"vscode"_s});
        for (const QString &file : files)
            QCOMPARE(readFile(home.path(file)), original);
    }

    void cursorNamesItsWorkspace()
    {
        const Home home;
        home.run({u"connect"_s, u"cursor"_s});
        home.run({u"capture"_s, u"off"_s, u"secret"_s});
        const auto captures = [&](const QString &workspace) {
            QStringList arguments = jsonIn(home.path(u".cursor/mcp.json"_s))["mcpServers"]["daybook"]["args"];
            arguments.replaceInStrings(u"${workspaceFolder}"_s, workspace);
            return !McpClient(home, arguments)
                        .call("journal_auto_capture", {{"title", "T"}, {"description", "D"}})
                        .isError;
        };
        QVERIFY(!captures(home.makeRepository(u"secret"_s)));
        QVERIFY(captures(u"${workspaceFolder}"_s) && captures({}));
    }

    void aPauseAndTheDeviceFollowTheStoreToAClientWithoutXdgVariables()
    {
        Home home;
        const QProcessEnvironment bare = home.environment;
        home.environment.insert(u"XDG_CONFIG_HOME"_s, home.path(u"config"_s));
        home.environment.insert(u"XDG_STATE_HOME"_s, home.path(u"state"_s));
        const QProcessEnvironment own = std::exchange(home.environment, bare);
        McpClient client(home);
        client.initialize();
        home.environment = own;
        home.run({u"capture"_s, u"pause"_s});
        home.environment.insert(u"XDG_CONFIG_HOME"_s, home.path(u"sandbox"_s));
        home.run({u"stats"_s});
        home.environment = bare;
        QVERIFY_CONTAINS(McpClient(home).call("journal_auto_capture", {{"title", "T"}, {"description", "D"}}).text,
                         u"paused");
        QVERIFY_CONTAINS(client.call("journal_auto_capture", {{"title", "T"}, {"description", "D"}}).text, u"paused");
        QVERIFY(!McpClient(home).call("note_add", {{"text", "N"}}).isError);
        QVERIFY(QFile::exists(home.path(u"state/daybook/devices"_s)) && !QFile::exists(home.path(u".local"_s)));
    }

    void aHookThatLostItsArgumentsOpensNoWindow()
    {
        Home home;
        home.environment.insert(u"PATH"_s, QFileInfo(Home::program()).path() + u":/usr/bin:/bin"_s);
        home.run({u"add"_s, u"Told anyway"_s});
        const auto printed = [&](const QString &program, const Json &event) {
            return home.run({}, "\xEF\xBB\xBF" + QByteArray::fromStdString(event.dump()), program).out;
        };
        const Json start{{"hook_event_name", "SessionStart"}, {"session_id", "s"}, {"cwd", home.workingFolder}};
        QStringList programs{Home::program()};
        if (ThisSystem != System::Windows)
            programs << sourceFile(u"resources/plugin/scripts/launch.sh"_s);
        for (const QString &program : std::as_const(programs))
            QTRY_VERIFY_WITH_TIMEOUT(printed(program, start).contains(u"Told anyway"), 30'000);

        Json cursor{{"hook_event_name", "sessionStart"},
                    {"conversation_id", "c"},
                    {"cursor_version", "3"},
                    {"workspace_roots", {home.workingFolder}}};
        QTRY_VERIFY_WITH_TIMEOUT(printed(Home::program(), cursor).startsWith(uR"({"additional_context":)"), 30'000);
        cursor["hook_event_name"] = "preToolUse";
        QCOMPARE(printed(Home::program(), cursor), QString());
        if (ThisSystem == System::Linux) // The others always have a display, and open the window.
            QVERIFY_CONTAINS(home.run({}, "yes\n").err, u"--help");
    }
};

DAYBOOK_TEST(OtherClientsTest);

} // namespace daybook::test

#include "OtherClientsTest.moc"
