#include "core/storage/Connection.h"
#include "tests/support/Program.h"

#include <QDirIterator>

namespace daybook::test {

/// `daybook hook` as Claude Code runs it. On a busy machine a hook answers with silence and finishes in the
/// background, so each test waits for what it expects.
class HookTest : public QObject
{
    Q_OBJECT

    static constexpr int TimeoutMs = 60'000;

    static QByteArray eventFor(const Home &home, const char *name, Json event = Json::object())
    {
        event.update({{"hook_event_name", name}, {"session_id", "s1"}, {"cwd", home.workingFolder}});
        return QByteArray::fromStdString(event.dump());
    }

    /// What the hook printed. Anything but a clean exit throws.
    static QString hook(const Home &home, const char *name, const Json &fields = Json::object())
    {
        const Finished finished = home.run({u"hook"_s}, eventFor(home, name, fields));
        if (finished.exitCode != 0 || !finished.err.isEmpty())
            throw std::runtime_error("The hook failed: " + finished.err.toStdString());
        return finished.out;
    }

    static QString start(const Home &home) { return hook(home, "SessionStart", {{"source", "startup"}}); }

    static void converse(const Home &home, const QString &text)
    {
        start(home);
        hook(home, "UserPromptSubmit", {{"prompt", text}});
        const Json input{{"file_path", home.workingFolder + u"/limiter.ts"_s}, {"content", "FILE_CONTENTS"}};
        hook(home, "PostToolUse", {{"tool_name", "Write"}, {"tool_input", input}, {"tool_response", input}});
        hook(home, "PostToolUseFailure", {{"tool_name", "Bash"}, {"tool_input", {{"command", text}}}, {"error", text}});
        hook(home, "PostToolUse", {{"tool_name", "TodoWrite"}, {"tool_input", {{"todos", {{{"content", text}}}}}}});
        hook(home, "Stop", {{"last_assistant_message", text}});
    }

    static QString recent(const Home &home) { return McpClient(home).call("journal_list_recent").text; }
    static QString failures(const Home &home)
    {
        const QString log = home.path(u".local/state/daybook/hook-failures.log"_s);
        return QFile::exists(log) ? QString::fromUtf8(readFile(log)) : QString();
    }

    static QMap<QString, QByteArray> filesIn(const QString &folder)
    {
        QMap<QString, QByteArray> files;
        for (QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();) {
            if (QFile file(each.next()); file.open(QIODevice::ReadOnly))
                files.insert(file.fileName(), file.readAll());
        }
        return files;
    }

    static bool anyFileHolds(const Home &home, const QByteArray &bytes)
    {
        return std::ranges::any_of(filesIn(home.folder.path()),
                                   [&](const QByteArray &file) { return file.contains(bytes); });
    }

private slots:
    void badInputIsSilent_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("logged");
        const QByteArray prompt = "{\"hook_event_name\": \"UserPromptSubmit\"}";
        QTest::newRow("empty") << QStringList() << QByteArray() << u"did not hold an event"_s;
        QTest::newRow("not JSON") << QStringList() << QByteArray("{\"prompt\": \"\xFF") << u"did not hold an event"_s;
        QTest::newRow("unknown option") << QStringList{u"--bogus"_s} << prompt << u"--bogus"_s;
        QTest::newRow("--db without a path") << QStringList{u"--db"_s} << prompt << u"takes only"_s;
        QTest::newRow("unknown event") << QStringList() << QByteArray("{\"hook_event_name\": \"Later\"}") << QString();
        QTest::newRow("wrong types") << QStringList()
                                     << QByteArray("{\"hook_event_name\": \"PostToolUse\", \"tool_name\": \"Edit\", "
                                                   "\"tool_input\": 3, \"cwd\": [], \"session_id\": 1}")
                                     << QString();
        QTest::newRow("wrong task list") << QStringList()
                                         << QByteArray(R"({"hook_event_name": "PostToolUse", "tool_name": "TodoWrite",
                                                           "tool_input": {"todos": [1, null, {"content": {}}]}})")
                                         << QString();
        QTest::newRow("stop_hook_active")
            << QStringList() << QByteArray("{\"hook_event_name\": \"Stop\", \"stop_hook_active\": true}") << QString();
    }

    void badInputIsSilent()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QByteArray, input);
        QFETCH(QString, logged);
        const Home home;
        const Finished finished = home.run(QStringList(u"hook"_s) + arguments, input);
        QCOMPARE(finished.exitCode, 0);
        QCOMPARE(finished.out + finished.err, QString());
        QTRY_VERIFY_WITH_TIMEOUT(failures(home).contains(logged), TimeoutMs);
        QVERIFY(!failures(home).contains(u"crashed") && !failures(home).contains(u"internal"));
    }

    void takesTheStoreBeforeOrAfterItsName()
    {
        const Home home;
        QCOMPARE(home.run({u"add"_s, u"Earlier work"_s, u"--db=hook"_s}).exitCode, 0);
        for (const QString &line : {u"hook --db hook"_s, u"--db hook hook"_s, u"--db=hook hook"_s}) {
            QTRY_VERIFY2_WITH_TIMEOUT(
                home.run(line.split(u' '), eventFor(home, "SessionStart")).out.contains(u"Earlier work"),
                qPrintable(line), TimeoutMs);
        }
    }

    void endsThoughItsInputNeverDoes()
    {
        const Home home;
        QProcess process;
        home.start(process, {u"hook"_s});
        QVERIFY(process.waitForFinished(TimeoutMs));
        QCOMPARE(process.exitCode(), 0);
        QVERIFY(failures(home).contains(u"no answer in time"));
    }

    void aDamagedStoreIsLeftAloneAndDoctorTells()
    {
        const Home home;
        const QByteArray damaged(4096, 'x');
        writeFile(home.storePath(), damaged);
        converse(home, u"Add rate limiting"_s);
        const Json warning = Json::parse(start(home).toStdString());
        QCOMPARE(warning.size(), 1);
        QVERIFY_CONTAINS(textMember(warning, "systemMessage"), u"daybook doctor");
        QCOMPARE(hook(home, "PreCompact") + hook(home, "SessionEnd"), QString());
        QCOMPARE(readFile(home.storePath()), damaged);
        QTRY_VERIFY_WITH_TIMEOUT(home.run({u"doctor"_s}).out.contains(u"SessionEnd: "), TimeoutMs);

        QVERIFY(QFile::remove(home.storePath()));
        QTRY_VERIFY_WITH_TIMEOUT(start(home).contains(u"Add rate limiting"), TimeoutMs);
    }

    void aLockedStoreHoldsNothingUpAndLosesNothing()
    {
        const Home home;
        QCOMPARE(home.run({u"add"_s, u"Earlier work"_s}).exitCode, 0);
        converse(home, u"Add rate limiting"_s);
        Connection other(home.storePath());
        other.execute("BEGIN IMMEDIATE");
        QCOMPARE(hook(home, "SessionEnd"), QString());
        QVERIFY(!recent(home).contains(u"Add rate limiting"));
        other.execute("COMMIT");
        QTRY_VERIFY_WITH_TIMEOUT(recent(home).contains(u"Add rate limiting"), TimeoutMs);
    }

    void adoptsALargeJournalOnceAndKeepsTheBudget()
    {
        const Home home;
        writeFile(home.storePath(), {});
        {
            Connection old(home.storePath());
            old.execute("CREATE TABLE journal_entries(id INTEGER PRIMARY KEY AUTOINCREMENT, created_at TEXT, "
                        "project TEXT, title TEXT, description TEXT, tags TEXT)");
            old.execute("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10000) "
                        "INSERT INTO journal_entries SELECT i, datetime(1700000000 + i, 'unixepoch'), NULL, "
                        "'Entry ' || i, ?, NULL FROM n",
                        u"Paraphernalia "_s + QString(1000, u'.'));
        }
        start(home);
        // Nothing else opens the store as Daybook, so the one hook's worker must get through it.
        Connection watcher(home.storePath());
        const auto adopted = [&] {
            return guarded(
                [&]() -> Result<qint64> { return watcher.value("SELECT count(*) FROM records").value_or(0); });
        };
        QTRY_VERIFY_WITH_TIMEOUT(adopted().value_or(0) == 10'000, 5 * TimeoutMs);

        QString brief;
        const auto hasBrief = [&] {
            brief = start(home);
            return !brief.isEmpty();
        };
        QVERIFY(QTest::qWaitFor(hasBrief, TimeoutMs));
        QVERIFY(brief.size() <= 4'000);
        QCOMPARE(entryIds(brief).value(0), 10'000);
        QCOMPARE(entryIds(brief).size(), brief.count(u"…\n"));
        QCOMPARE(home.run({u"brief"_s}).out, brief);
        const Json read = McpClient(home).request("resources/read", {{"uri", "daybook://brief"}});
        QCOMPARE(textMember(read["result"]["contents"][0], "text") + u'\n', brief);
    }

    void subfoldersAndWorktreesShareAProject()
    {
        Home home;
        const QString app = home.makeRepository(u"app"_s);
        QVERIFY(QDir(app).mkpath(u"packages/web"_s));
        home.git(app, {u"worktree"_s, u"add"_s, home.path(u"feature"_s)});
        home.workingFolder = app;
        McpClient(home).call("journal_add", {{"title", "In the first app"}, {"description", ""}});
        home.workingFolder = home.makeRepository(u"other/app"_s);
        McpClient(home).call("journal_add", {{"title", "In the other app"}, {"description", ""}});

        for (const auto &[folder, id] :
             {std::pair("app", 1), {"app/packages/web", 1}, {"feature", 1}, {"other/app", 2}}) {
            home.workingFolder = home.path(QString::fromLatin1(folder));
            QTRY_COMPARE_WITH_TIMEOUT(entryIds(start(home)), QList<qint64>{id}, TimeoutMs);
        }
    }

    void noHookOrToolChangesTheRepository()
    {
        Home home;
        home.workingFolder = home.makeRepository(u"app"_s);
        const auto before = filesIn(home.workingFolder);
        converse(home, u"Add rate limiting"_s);
        hook(home, "PreCompact");
        hook(home, "SessionEnd");

        McpClient client(home);
        const Json arguments{{"title", "t"},
                             {"description", "d"},
                             {"text", "n"},
                             {"query", "t"},
                             {"project", "app"},
                             {"time_expression", "today"},
                             {"entry_id", 1},
                             {"entry_ids", {1}},
                             {"note_id", 1},
                             {"change_id", 2},
                             {"position", Json::array()},
                             {"new_parent", Json::array()},
                             {"file_path", home.path(u"export.json"_s)}};
        const Json tools = client.request("tools/list")["result"]["tools"];
        QVERIFY(tools.size() > 20);
        for (const Json &tool : tools)
            client.call(tool["name"], arguments);
        QVERIFY_CONTAINS(client.call("journal_export").text, home.path(u"journal_export_"_s));
        QVERIFY(filesIn(home.workingFolder) == before);
    }

    void onlyReadingToolsAreLetThrough()
    {
        const Home home;
        const auto decision = [&](const std::string &tool) { return hook(home, "PreToolUse", {{"tool_name", tool}}); };
        for (const char *tool :
             {"recall", "journal_search", "journal_get", "note_list", "list_children", "read_memory"})
            QTRY_VERIFY2_WITH_TIMEOUT(decision("mcp__plugin_daybook_db__" + std::string(tool)).contains(u"\"allow\""),
                                      tool, 10'000);
        for (const char *tool : {"journal_add", "journal_delete", "journal_export", "journal_import", "undo", "later"})
            QCOMPARE(decision("mcp__plugin_daybook_db__" + std::string(tool)), QString());
        QCOMPARE(decision("mcp__other__recall"), QString());
    }

    void secretsReachNoFile()
    {
        // Put together here, so that no scanner takes this file for a leak.
        const QByteArray token = "ghp_" + QByteArray("a1B2").repeated(9);
        const QByteArray key = QByteArray("TWFkZVVw").repeated(8);
        const QByteArray fence = "RSA PRIVATE KEY-----";
        const QByteArray harmless = "reset the password flow at 3f786850e387550fdab836ed7e6dc881de23001b";
        const QByteArray text = harmless + " with " + token + " and postgres://u:fakepw@db.invalid/x\n-----BEGIN "
                                + fence + '\n' + key + "\n-----END " + fence;
        const Home home;
        const auto leaks = [&] {
            return std::ranges::any_of(QByteArrayList{token, key, "fakepw", "FILE_CONTENTS"},
                                       [&](const QByteArray &secret) { return anyFileHolds(home, secret); });
        };
        converse(home, QString::fromUtf8(text));
        QTRY_VERIFY_WITH_TIMEOUT(anyFileHolds(home, harmless), TimeoutMs);
        QVERIFY(!leaks());

        hook(home, "SessionEnd");
        QTRY_VERIFY_WITH_TIMEOUT(recent(home).contains(u"[masked]"), TimeoutMs);
        QVERIFY_CONTAINS(recent(home), QString::fromUtf8(harmless));
        QVERIFY(!leaks());
    }

    void anOptOutStoresAndInjectsNothing()
    {
        Home home;
        home.workingFolder = home.makeRepository(u"app"_s);
        McpClient(home).call("journal_add", {{"title", "Earlier work"}, {"description", ""}});
        QVERIFY_CONTAINS(home.run({u"capture"_s, u"off"_s}).out, u"app");

        QString injected = start(home);
        converse(home, u"The confidential merger"_s);
        for (int i = 0; i < 4; ++i)
            injected += hook(home, "UserPromptSubmit", {{"prompt", "confidential"}});
        QVERIFY(McpClient(home).call("journal_auto_capture", {{"title", "confidential"}, {"description", ""}}).isError);
        QVERIFY(!anyFileHolds(home, "confidential") && !anyFileHolds(home, "limiter.ts"));
        QCOMPARE(injected + hook(home, "SessionEnd"), QString());
        QCOMPARE(entryIds(recent(home)), QList<qint64>{1});

        home.run({u"capture"_s, u"on"_s, u"app"_s});
        QTRY_VERIFY_WITH_TIMEOUT(start(home).contains(u"Earlier work"), TimeoutMs);
    }

    void theEndSendsAndTheStartFetches()
    {
        const Home laptop;
        const Home desktop;
        const QString remote = laptop.path(u"remote.git"_s);
        laptop.git(laptop.folder.path(), {u"init"_s, u"--bare"_s, remote});
        for (const Home *home : {&laptop, &desktop})
            QCOMPARE(home->run({u"sync"_s, u"--remote"_s, remote}).exitCode, 0);

        hook(laptop, "PostToolUse", {{"tool_name", "Edit"}, {"tool_input", {{"file_path", "limiter.ts"}}}});
        hook(laptop, "SessionEnd");
        QTRY_VERIFY_WITH_TIMEOUT(laptop.git(remote, {u"log"_s, u"--all"_s, u"--patch"_s}).contains(u"limiter.ts"),
                                 TimeoutMs);
        start(desktop);
        QTRY_VERIFY_WITH_TIMEOUT(recent(desktop).contains(u"limiter.ts"), TimeoutMs);
        // These wait their turn, so nothing is still running when the folders go.
        for (const Home *home : {&laptop, &desktop})
            QCOMPARE(home->run({u"sync"_s}).exitCode, 0);
    }

    void toolCallsAndCommandsAreOnTheReceiptAndUndoneTogether()
    {
        Home home;
        home.run({u"add"_s, u"Tide tables"_s});
        home.run({u"add"_s, u"Moon phases"_s});
        McpClient client(home);
        const auto call = [&](const char *tool, const Json &arguments, const char *id) {
            hook(home, "PreToolUse",
                 {{"tool_name", std::string("mcp__plugin_daybook_db__") + tool}, {"tool_use_id", id}});
            QVERIFY(QTest::qWaitFor([&] { return anyFileHolds(home, id); }, TimeoutMs));
            client.request("tools/call",
                           {{"name", tool}, {"arguments", arguments}, {"_meta", {{"claudecode/toolUseId", id}}}});
        };
        call("recall", {{"query", "tide"}}, "toolu_1");
        call("journal_edit", {{"entry_id", 1}, {"title", "Tide charts"}}, "toolu_2");
        call("note_add", {{"text", "by a tool"}}, "toolu_3");
        client.call("note_add", {{"text", "by nobody known"}});
        home.environment.insert(u"CLAUDE_CODE_SESSION_ID"_s, u"s1"_s);
        home.run({u"show"_s, u"2"_s});
        home.run({u"add"_s, u"By a command"_s});
        home.environment.remove(u"CLAUDE_CODE_SESSION_ID"_s);
        home.run({u"edit"_s, u"1"_s, u"--title"_s, u"Tide graphs"_s});

        const QString receipt = home.run({u"conversations"_s, u"s1"_s}).out;
        for (const auto *line :
             {u"entry 1: Tide graphs  (shown by recall)", u"entry 2: Moon phases  (shown by daybook show)",
              u"Added note 1: by a tool", u"Added entry 3: By a command"})
            QVERIFY_CONTAINS(receipt, QStringView(line));
        const Json listed = Json::parse(home.run({u"conversations"_s, u"--json"_s}).out.toStdString());
        QCOMPARE(listed.size(), 1);
        QVERIFY(listed[0]["id"] == "s1" && listed[0]["told_count"] == 2 && listed[0]["change_count"] == 3);

        const QString undone = home.run({u"undo"_s, u"--conversation"_s, u"s1"_s}).out;
        QVERIFY_CONTAINS(undone, u"Reverted 2 changes.");
        QVERIFY_CONTAINS(undone.section(u"Left 1 change:"_s, 1), u"Tide graphs");
        QCOMPARE(client.call("note_list").text, u"2. by nobody known"_s);
        QVERIFY_CONTAINS(home.run({u"undo"_s, u"--conversation"_s, u"s1"_s}).err, u"Nothing was reverted");
        QVERIFY_CONTAINS(home.run({u"undo"_s}).err, u"either a change or --conversation");
    }

    void theCaptureCommandKeepsItsSettings()
    {
        const Home home;
        home.run({u"capture"_s, u"pause"_s});
        home.run({u"capture"_s, u"off"_s, u"a, b"_s});
        home.run({u"capture"_s, u"set"_s, u"--prompts"_s, u"0"_s, u"--net"_s, u"off"_s});
        QVERIFY_CONTAINS(home.run({u"capture"_s, u"set"_s, u"--minutes"_s, u"5"_s, u"--brief"_s, u"no"_s}).err,
                         u"on or off");
        QVERIFY_CONTAINS(home.run({u"capture"_s, u"off"_s}).err, u"Name a project");
        home.run({u"capture"_s, u"set"_s, u"--handoff"_s, u"off"_s, u"--file-hints"_s, u"off"_s});
        const Json expected{{"paused", true},       {"brief", true},       {"net", false},          {"handoff", false},
                            {"prompt_hints", true}, {"file_hints", false}, {"failure_hints", true}, {"prompts", 0},
                            {"minutes", 30},        {"off_in", {"a, b"}}};
        QCOMPARE(Json::parse(home.run({u"capture"_s, u"--json"_s}).out.toStdString()).dump(), expected.dump());
    }
};

DAYBOOK_TEST(HookTest);

} // namespace daybook::test

#include "HookTest.moc"
