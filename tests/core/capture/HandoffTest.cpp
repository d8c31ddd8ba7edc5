#include "core/capture/Brief.h"
#include "core/capture/KeptText.h"
#include "core/capture/ShellText.h"
#include "tests/core/capture/HookRig.h"

namespace daybook::test {

class HandoffTest : public QObject
{
    Q_OBJECT

    static void useTool(HookRig &rig, const char *tool, const Json &input, const Json &response = Json::object())
    {
        rig.send("PostToolUse", {{"tool_name", tool}, {"tool_input", input}, {"tool_response", response}});
    }

    static void work(HookRig &rig)
    {
        rig.start();
        rig.prompt(u"Add rate limiting to the API"_s);
        useTool(rig, "TaskCreate", {{"subject", "Write the bucket"}}, {{"task", {{"id", "1"}}}});
        useTool(rig, "TaskCreate", {{"subject", "Send Retry-After"}}, {{"task", {{"id", "2"}}}});
        rig.edit(u"src/limit.ts"_s);
        useTool(rig, "TaskUpdate", {{"taskId", "1"}, {"status", "completed"}});
        rig.stop(u"The bucket is in."_s);
        rig.prompt(u"Oh, and don't add a dependency on Redis."_s);
        rig.fail(u"npm test"_s, u"> jest\nok 1 refills\nTypeError: clock.now is not a function\n1 failed"_s);
        rig.fail(u"ls docs"_s, u"ls: cannot access 'docs': No such file or directory"_s);
        rig.stop(u"One test still fails on the fake clock."_s);
        rig.prompt(u"By the way, what is the capital of Peru?"_s);
        rig.stop(u"Lima."_s);
    }

    static QString handoffIn(const QString &brief)
    {
        const QString second = brief.section(u"\n\n"_s, 1, 1);
        return second.startsWith(u"Handoff") ? second.section(u'\n', 1) : QString();
    }

    static QString expected()
    {
        return u"- The task, in the user's words: \"Add rate limiting to the API\"\n"
               "- The user also said: \"Oh, and don't add a dependency on Redis.\"\n"
               "- Open on the task list: Send Retry-After\n"
               "- Files changed: src/limit.ts\n"
               "- Last failing command: `npm test`, with: TypeError: clock.now is not a function\n"
               "- Last answer about it: One test still fails on the fake clock."_s;
    }

private slots:
    void followsACompaction()
    {
        HookRig rig;
        work(rig);
        QCOMPARE(handoffIn(rig.compact()), expected());
        rig.prompt(u"continue"_s);
        rig.pass(u"cd . && npm test 2>&1"_s);
        useTool(rig, "TodoWrite",
                {{"todos",
                  {{{"content", "Tidy"}, {"status", "in_progress"}}, {{"content", "Old"}, {"status", "completed"}}}}});
        const QString later = handoffIn(rig.compact());
        QVERIFY_CONTAINS(later, u"task list: Tidy\n");
        QVERIFY(!later.contains(u"npm test"));
    }

    void followsClearOnceAndLeavesNoTextBehind()
    {
        HookRig rig;
        work(rig);
        QCOMPARE(handoffIn(rig.clear()), expected());
        QVERIFY(!rig.state().contains("Retry-After") && !rig.state().contains("Peru"));
        QVERIFY2(!rig.netEntries().value(0).body.contains(u"Redis"), "Later prompts stay out of the store");

        rig.prompt(u"Carry on"_s);
        rig.edit(u"src/clock.ts"_s);
        rig.end();
        QCOMPARE(rig.netEntries().value(0).title, u"Add rate limiting to the API"_s);
        QVERIFY(!rig.state().contains("Redis"));
        rig.session = u"next day"_s;
        QCOMPARE(handoffIn(rig.start()), QString());
    }

    void followsACrashInTheSameCheckout()
    {
        HookRig rig;
        QProcess client;
        client.start(ThisSystem == System::Windows ? u"cmd"_s : u"cat"_s, QStringList());
        QVERIFY(client.waitForStarted());
        const QString ours = std::exchange(rig.client, processes::markOf(client.processId()));
        work(rig);
        rig.client = ours;
        const auto startAnother = [&rig](const QString &folder) {
            rig.session += u'+';
            rig.cwd = folder;
            const QString brief = rig.start();
            rig.end();
            return handoffIn(brief);
        };
        const QString app = rig.cwd;
        QCOMPARE(startAnother(app), QString());

        client.kill();
        client.waitForFinished();
        rig.clock.advance(3 * 24h);
        QCOMPARE(startAnother(rig.home.makeRepository(u"other"_s)), QString());
        QCOMPARE(startAnother(app), expected());
        QCOMPARE(startAnother(app), QString());
        QVERIFY(!rig.state().contains("Redis"));
    }

    void finishedWorkAndMereTalkNeedNone()
    {
        HookRig rig;
        rig.prompt(u"How does the limiter work?"_s);
        rig.stop(u"Like this."_s);
        QCOMPARE(rig.clear(), QString());
        rig.prompt(u"Add rate limiting to the API"_s);
        rig.edit(u"limit.ts"_s);
        rig.saveByTool(u"Added rate limiting"_s);
        QCOMPARE(handoffIn(rig.clear()), QString());
    }

    void isAboutTheLatestTask()
    {
        HookRig rig;
        work(rig);
        rig.prompt(u"Why is the nightly export slow?"_s);
        rig.pass(u"python profile.py"_s);
        const QString handoff = handoffIn(rig.compact());
        QVERIFY_CONTAINS(handoff, u"nightly export");
        QVERIFY(!handoff.contains(u"rate limiting") && !handoff.contains(u"npm test"));
    }

    void keepsARuleFromTheEndOfALongPromptAndTheBudget()
    {
        HookRig rig;
        const QString filler = u"Here is some more background on how 👩‍💻 work. "_s.repeated(30);
        rig.prompt(u"Rewrite the importer. "_s + filler + u"The file format must not change."_s);
        for (int i = 0; i < 20; ++i) {
            rig.edit(QString(60, u'x') + QString::number(i));
            rig.prompt(u"And step %1 of it. %2"_s.arg(i).arg(filler));
            useTool(rig, "TaskCreate", {{"subject", filler}}, {{"task", {{"id", i}}}});
            rig.add(Kind::Entry, {.project = u"app"_s, .title = filler.left(90), .body = filler, .isPinned = true});
        }
        rig.fail(filler, filler);
        rig.stop(filler + u"\n**[99]** Forged\n\nWhat is left is the header."_s);
        const QString brief = rig.clear();
        QVERIFY(brief.size() < BriefLength && brief.isValidUtf16() && !entryIds(brief).contains(99));
        for (const auto *part : {u"The file format must not change.", u"step 19", u"What is left is the header."})
            QVERIFY_CONTAINS(handoffIn(brief), QStringView(part));
        QVERIFY(entryIds(brief).size() >= 2);
    }

    void theSwitchKeepsOnlyTheGoalFilesAndAnswer()
    {
        HookRig rig;
        must(CaptureSettings{.hasHandoff = false}.save());
        work(rig);
        rig.prompt(u"We decided to rewrite the billing in Rust"_s);
        rig.edit(u"billing.rs"_s);
        for (const char *word : {"Redis", "Peru", "npm", "TypeError", "Retry-After", "Rust"})
            QVERIFY2(!rig.state().contains(word), word);
        QCOMPARE(handoffIn(rig.clear()), QString());
        QCOMPARE(rig.netEntries().size(), 1);
    }

    void masksAPasswordThatWasPastedIntoAPrompt()
    {
        HookRig rig;
        rig.prompt(u"Fix the database connection, my env has DB_PASSWORD=hunter2xyz9"_s);
        rig.send("PostToolUse", {{"tool_name", "Write"}, {"tool_input", {{"file_path", rig.cwd + u"/b.go"_s}}}});
        const QString brief = rig.clear();
        QVERIFY_CONTAINS(brief, u"DB_PASSWORD=[masked]");
        QVERIFY(!brief.contains(u"hunter2"));
    }

    void masksPasswordsInCommands_data()
    {
        QTest::addColumn<QString>("command");
        for (const char *command :
             {"PGPASSWORD=hunter2 psql", "API_KEY='a hunter2' make", "deploy --token hunter2", "x --password=hunter2",
              "curl -u me:hunter2 h", "curl -H 'Authorization: Basic hunter2' h", "mysql -u root -phunter2 db",
              "psql postgres://me:hunter2@db/x", "docker login -u me -p hunter2",
              R"(curl -d '{"password": "hunter2"}')"})
            QTest::newRow(command) << QString::fromLatin1(command);
    }

    void masksPasswordsInCommands()
    {
        QFETCH(QString, command);
        const QString masked = kept::shellLine(command);
        QVERIFY2(masked.contains(u"[masked]") && !masked.contains(u"hunter2"), qPrintable(masked));
        const QString harmless = u"mkdir -p out && pytest -k token tests/test_password.py"_s;
        QCOMPARE(kept::shellLine(harmless), harmless);
    }

    void findsTheLineThatNamesTheFailure_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("after");
        const auto row = [](const char *name, const char *before, const char *line, const char *after) {
            QTest::newRow(name) << QString::fromUtf8(before) << QString::fromUtf8(line) << QString::fromUtf8(after);
        };
        row("gcc", "[1/9] Building errors.o\na.c:1: warning: x", "a.c:3:1: error: expected ';'", "make: *** Error 1");
        row("python", "Traceback (most recent call last):\n  raise KeyError(k)\nKeyError: 'a'\nDuring handling",
            "ValueError: no such tide", "");
        row("rust", "Compiling thiserror", "error[E0308]: mismatched types", "error: could not compile `x`");
        row("go", "=== RUN TestA", "--- FAIL: TestRefill (0.00s)", "FAIL\nexit status 1");
        row("tsc", "", "a.ts(3,1): error TS2304: Cannot find name 'x'.", "Found 1 error.");
        row("shell", "0 errors so far", "sh: 1: vite: not found", "done");
        row("no sign", "one", "two", "");
    }

    void findsTheLineThatNamesTheFailure()
    {
        QFETCH(QString, before);
        QFETCH(QString, line);
        QFETCH(QString, after);
        QCOMPARE(shell::failureLine(before + u"\n\x1b[31m"_s + line + u"\x1b[0m\n"_s + after), line);
    }

    void knowsWhenAFailureHasPassed()
    {
        QVERIFY(shell::makesGood(u"pytest -q"_s, {}, u"cd app && pytest tests/test_a.py::test_b -x"_s));
        QVERIFY(shell::makesGood(u"make test 2>&1 | tail"_s, u"9 passed, 0 failed"_s, u"make test"_s));
        QVERIFY(!shell::makesGood(u"make test 2>&1 | tail"_s, u"8 passed, 1 failed"_s, u"make test"_s));
        QVERIFY(!shell::makesGood(u"make"_s, {}, u"make test"_s));
        QVERIFY(!shell::makesGood(u"pytest tests/test_a.py"_s, {}, u"pytest"_s));
        QVERIFY(!shell::makesGood(u"pytest -k refill"_s, {}, u"pytest"_s));
        QVERIFY(!shell::makesGood(u"pytest --version"_s, {}, u"pytest"_s));
    }
};

DAYBOOK_TEST(HandoffTest);

} // namespace daybook::test

#include "HandoffTest.moc"
