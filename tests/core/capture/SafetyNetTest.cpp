#include "core/history/History.h"
#include "core/platform/Paths.h"
#include "tests/core/capture/HookRig.h"

namespace daybook::test {

class SafetyNetTest : public QObject
{
    Q_OBJECT

    static void work(HookRig &rig)
    {
        rig.start();
        rig.prompt(u"hi"_s);
        rig.prompt(u"/journal-search earlier attempts"_s);
        rig.prompt(u"Add rate limiting to the API"_s);
        rig.edit(u"src/limit.ts"_s);
        rig.edit(u"src/limit.ts"_s);
        rig.prompt(u"and cover it with a test"_s);
        rig.edit(u"test/limit.ts"_s);
        rig.stop(u"Done:\n\n```ts\nCONTENTS\n```\n\nIt allows 100 a minute."_s);
    }

private slots:
    void recordsUnsavedWork()
    {
        HookRig rig;
        work(rig);
        QVERIFY(rig.netEntries().isEmpty());
        QVERIFY(rig.state().contains("rate limiting") && !rig.state().contains("CONTENTS"));
        rig.end();

        QCOMPARE(rig.netEntries().size(), 1);
        const Record entry = rig.netEntries().first();
        QCOMPARE(entry.project, u"app"_s);
        QCOMPARE(entry.title, u"Add rate limiting to the API"_s);
        QCOMPARE(entry.body, u"Goal: Add rate limiting to the API\n\nBranch: main\n\nFiles edited:\n- src/limit.ts\n"
                             "- test/limit.ts\n\nLast answer:\nDone:\n\n[code]\n\nIt allows 100 a minute."_s);
        QVERIFY2(!rig.state().contains("limit"), "No text outlives the conversation outside the store");

        rig.session = u"after clear"_s;
        QVERIFY_CONTAINS(rig.start("clear"), u"Add rate limiting to the API");
    }

    void theGoalIsThePromptThatLedToTheEdits()
    {
        HookRig rig;
        rig.prompt(u"What was I working on yesterday?"_s);
        rig.prompt(u"Add rate limiting to the API"_s);
        rig.prompt(u"Yes, go ahead with that plan"_s);
        rig.edit(u"limit.ts"_s);
        rig.prompt(u"Explain what you changed"_s);
        rig.end();
        QCOMPARE(rig.netEntries().value(0).title, u"Add rate limiting to the API"_s);
    }

    void keepsOneEntryThroughCompactionAndResume()
    {
        HookRig rig;
        work(rig);
        rig.send("PreCompact");
        QVERIFY_CONTAINS(rig.start("compact"), u"src/limit.ts");
        rig.stop(u"The tests pass."_s);
        rig.end();
        QVERIFY(rig.netEntries().value(0).body.endsWith(u"Last answer:\nThe tests pass."));

        rig.start("resume");
        rig.prompt(u"Now document the limit"_s);
        rig.edit(u"README.md"_s);
        rig.end();
        rig.end();
        QCOMPARE(rig.netEntries().size(), 1);
        QCOMPARE(rig.netEntries().first().body,
                 u"Goal: Add rate limiting to the API\n\nBranch: main\n\nFiles edited:\n"
                 "- src/limit.ts\n- test/limit.ts\n- README.md\n\nLast answer:\nThe tests pass."_s);
    }

    void staysOutWithoutEditsOrOnceSaved()
    {
        HookRig rig;
        rig.prompt(u"How does the limiter work?"_s);
        rig.send("PostToolUse", {{"tool_name", "Read"}, {"tool_input", {{"file_path", "a.ts"}}}});
        rig.stop(u"Like this."_s);
        rig.end();
        QCOMPARE(rig.state(), QByteArray());

        work(rig);
        rig.saveByTool();
        rig.stop(u"Saved."_s);
        rig.end();
        QVERIFY(rig.netEntries().isEmpty());
    }

    void recordsWhatFollowedASave()
    {
        HookRig rig;
        work(rig);
        rig.saveByTool();
        rig.prompt(u"Fix the flaky login test"_s);
        rig.edit(u"login.ts"_s);
        rig.end();
        QCOMPARE(rig.netEntries().value(0).body,
                 u"Goal: Fix the flaky login test\n\nBranch: main\n\nFiles edited:\n- login.ts"_s);
    }

    void tellsTasksApart_data()
    {
        QTest::addColumn<QString>("prompt");
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("isNew");
        QTest::newRow("another subject") << u"Fix the typo on the pricing page"_s << u"pricing.html"_s << true;
        QTest::newRow("a report") << u"The login form crashes in Safari"_s << u"login.ts"_s << true;
        QTest::newRow("a question") << u"Why is the nightly export slow?"_s << u"export.py"_s << true;
        QTest::newRow("with a rule") << u"Upgrade React, but don't touch the router"_s << u"package.json"_s << true;
        QTest::newRow("said to be") << u"Unrelated: log API timings"_s << u"src/limit.ts"_s << true;
        QTest::newRow("Chinese") << u"修复登录页面的崩溃"_s << u"login.ts"_s << true;
        QTest::newRow("a shared word") << u"Return 429 once the limit is hit"_s << u"errors.ts"_s << false;
        QTest::newRow("a pronoun") << u"Document it in the handbook"_s << u"HANDBOOK.md"_s << false;
        QTest::newRow("the same file") << u"Make the window sixty seconds"_s << u"src/limit.ts"_s << false;
        QTest::newRow("a rule") << u"Don't use Redis"_s << u"store.ts"_s << false;
        QTest::newRow("no subject") << u"ok, now fix the failing tests"_s << u"clock.ts"_s << false;
        QTest::newRow("a question about it") << u"Does the limit hold across restarts?"_s << u"disk.ts"_s << false;
    }

    void tellsTasksApart()
    {
        QFETCH(QString, prompt);
        QFETCH(QString, file);
        QFETCH(bool, isNew);
        HookRig rig;
        work(rig);
        rig.prompt(prompt);
        rig.edit(file);
        rig.stop(u"That is done as well."_s);
        rig.end();
        const QList<Record> entries = rig.netEntries();
        QCOMPARE(entries.size(), isNew ? 2 : 1);
        QCOMPARE(entries.last().title, u"Add rate limiting to the API"_s);
        QVERIFY(entries.first().files.contains(file));
        if (isNew) {
            QCOMPARE(entries.first().title, prompt);
            QCOMPARE(entries.first().files, QStringList{file});
            QVERIFY(entries.last().body.endsWith(u"100 a minute."));
        }
    }

    void anAsideIsNotTheGoal()
    {
        HookRig rig;
        rig.prompt(u"Plan the migration to Postgres"_s);
        rig.stop(u"Three steps."_s);
        rig.prompt(u"btw, what time is it in Tokyo?"_s);
        rig.stop(u"Nine."_s);
        rig.prompt(u"ok, go ahead"_s);
        rig.edit(u"db.ts"_s);
        rig.end();
        QCOMPARE(rig.netEntries().value(0).title, u"Plan the migration to Postgres"_s);
    }

    void whatTheClientMadeUpIsNotTheGoal_data()
    {
        QTest::addColumn<QString>("prompt");
        QTest::addColumn<QString>("goal");
        const QString first = u"Find out why the nightly export is slow"_s;
        const QString mention = u"Explain why <task-notification> shows up in the build log"_s;
        QTest::newRow("a notification") << u"<task-notification>\n<summary>Profiling done</summary>\n"
                                           "</task-notification>\nRead the output file."_s
                                        << first;
        QTest::newRow("only mentioned") << mention << mention;
        QTest::newRow("before the user's words")
            << u"<ide_opened_file>a.py</ide_opened_file> Rename the tide tables"_s << u"Rename the tide tables"_s;
        QTest::newRow("a bare command") << u"/cost"_s << first;
        QTest::newRow("a path") << u"Rename /srv/tides"_s << u"Rename /srv/tides"_s;
    }

    void whatTheClientMadeUpIsNotTheGoal()
    {
        QFETCH(QString, prompt);
        HookRig rig;
        rig.prompt(u"Find out why the nightly export is slow"_s);
        rig.stop(u"The profile is running."_s);
        rig.prompt(prompt);
        rig.edit(u"export.py"_s);
        rig.end();
        QTEST(rig.netEntries().value(0).title, "goal");
    }

    void keepsADecisionWithoutAnEdit_data()
    {
        QTest::addColumn<QString>("prompt");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("decision");
        const auto stated = [](const char *name, const QString &prompt) {
            QTest::newRow(name) << prompt << u"Noted."_s << prompt;
        };
        const auto none = [](const char *name, const QString &prompt) {
            QTest::newRow(name) << prompt << u"Fine."_s << QString();
        };
        stated("go with", u"OK, let's go with SQLite."_s);
        stated("labelled", u"Decision: SQLite for the queue"_s);
        stated("picked", u"Use SQLite"_s);
        stated("Chinese", u"我们决定用 SQLite"_s);
        QTest::newRow("agreed") << u"Sounds good"_s << u"Noted."_s
                                << u"Agreed to: I recommend SQLite, as it needs no server."_s;
        QTest::newRow("left to Claude") << u"You choose for the queue"_s << u"**Decision:** SQLite. It is simpler."_s
                                        << u"**Decision:** SQLite."_s;
        none("undecided", u"We haven't decided on SQLite yet."_s);
        none("supposed", u"If we go with SQLite, backups get easier."_s);
        none("thanks", u"Thanks"_s);
        QTest::newRow("recalled") << u"What did we decide for the cache?"_s << u"We decided on Redis."_s << QString();
    }

    void keepsADecisionWithoutAnEdit()
    {
        QFETCH(QString, prompt);
        QFETCH(QString, answer);
        QFETCH(QString, decision);
        HookRig rig;
        rig.prompt(u"Should the job queue use Postgres or SQLite?"_s);
        rig.stop(u"Both would do. I recommend SQLite, as it needs no server."_s);
        rig.prompt(prompt);
        rig.stop(answer);
        rig.end();
        QCOMPARE(rig.netEntries().size(), decision.isEmpty() ? 0 : 1);
        if (decision.isEmpty())
            return;
        QVERIFY_CONTAINS(rig.netEntries().first().body, QString(u"or SQLite?\n\nDecided:\n- "_s + decision + u'\n'));
        QVERIFY_CONTAINS(rig.netEntries().first().body, u"it needs no server");
    }

    void keepsWhatShellCommandsChanged()
    {
        HookRig rig;
        const auto write = [&rig](const char *name) { writeFile(rig.cwd + u'/' + QString::fromUtf8(name), name); };
        for (const char *name : {"old/gone.c", "moved.c", "edited.c", "untouched.c"})
            write(name);
        writeFile(rig.cwd + u"/.gitignore"_s, "*.o");
        rig.home.git(rig.cwd, {u"add"_s, u"."_s});
        rig.home.git(rig.cwd, {u"commit"_s, u"-m"_s, u"Files"_s});
        write("the user's draft.txt");
        QTest::qSleep(30); // Files carry the system's time.
        rig.clock.set(SystemClock().now() - 1s);
        rig.prompt(u"Regenerate the bindings"_s);

        writeFile(rig.cwd + u"/edited.c"_s, "new");
        rig.home.git(rig.cwd, {u"commit"_s, u"-am"_s, u"Edit"_s});
        rig.home.git(rig.cwd, {u"mv"_s, u"moved.c"_s, u"here.c"_s});
        QVERIFY(QDir(rig.cwd + u"/old"_s).removeRecursively());
        for (const char *name : {"gen/né w.c", "a.o", "__pycache__/a.pyc"})
            write(name);
        rig.clock.set(SystemClock().now());
        rig.pass(u"./generate.sh"_s);
        write("typed afterwards.txt");
        rig.end();
        QStringList files = rig.netEntries().value(0).files;
        files.sort();
        QVERIFY(files.removeOne(u"here.c"_s) || ThisSystem == System::Windows); // There a rename leaves no time.
        QCOMPARE(files.join(u','), u"edited.c,gen/né w.c,moved.c,old/gone.c"_s);
    }

    void eachRepositoryGetsItsOwnEntry()
    {
        HookRig rig;
        const QString library = rig.home.makeRepository(u"library"_s);
        rig.home.git(rig.cwd, {u"worktree"_s, u"add"_s, rig.home.path(u"feature"_s)});
        work(rig);
        rig.edit(library + u"/new/bucket.ts"_s);
        rig.edit(rig.home.path(u"feature/b.ts"_s));
        rig.end();
        QMap<QString, QStringList> files;
        for (const Record &entry : rig.netEntries())
            files.insert(entry.project, entry.files);
        QCOMPARE(files.size(), 2);
        QCOMPARE(files[u"library"_s], QStringList{u"new/bucket.ts"_s});
        QCOMPARE(files[u"app"_s].join(u','), u"src/limit.ts,test/limit.ts,b.ts"_s);
    }

    void claudesOwnFilesAreNoWork()
    {
        HookRig rig;
        rig.prompt(u"Remember that prices are in cents"_s);
        for (const char *file : {"/.claude/projects/-app/memory/prices.md", "/.claude/plans/quiet-owl.md"})
            rig.edit(paths::home() + QString::fromLatin1(file));
        rig.edit(QDir::tempPath() + u"/claude-1000/-app/first/scratchpad/try.py"_s);
        rig.end();
        QVERIFY(rig.netEntries().isEmpty());

        const QString elsewhere = QDir::rootPath() + u"opt/nginx/nginx.conf"_s;
        rig.edit(elsewhere);
        rig.end();
        QVERIFY_CONTAINS(rig.netEntries().value(0).body, QString(u"- "_s + elsewhere));
    }

    void onlyItsOwnEntryOnTheSubjectCancelsIt()
    {
        HookRig rig;
        work(rig);
        must(rig.recordsOfAgent(u"another"_s).add(Kind::Entry, {.project = u"app"_s, .title = u"Rate limiting"_s}));
        rig.add(Kind::Entry, {.project = u"app"_s, .title = u"From the window"_s});
        rig.prompt(u"Fix the typo on the pricing page"_s);
        rig.edit(u"pricing.html"_s);
        // As by `daybook add`, which no hook sees.
        must(rig.recordsOfAgent(rig.session).add(Kind::Entry, {.project = u"app"_s, .title = u"Pricing typo"_s}));
        rig.end();
        QCOMPARE(rig.netEntries().size(), 1);
        QCOMPARE(rig.netEntries().first().title, u"Add rate limiting to the API"_s);
        QCOMPARE(
            must(History(rig.store, Caller::window()).summary(rig.netEntries().first().lastChange)).change.conversation,
            rig.session);
    }

    void savesWhatTheFirstReleaseLeftUnsaved()
    {
        HookRig rig;
        const Json old{{"folder", rig.cwd}, {"ended", true}, {"goal", "Add a limiter"}, {"files", {"limit.ts"}}};
        writeFile(Conversations(rig.store.path()).folder() + u"/old.json"_s, QByteArray::fromStdString(old.dump()));
        QVERIFY_CONTAINS(rig.start(), u"Goal: Add a limiter Files edited: - limit.ts");
    }

    void leavesAnEntryThatThePersonChanged()
    {
        HookRig rig;
        work(rig);
        rig.send("PreCompact");
        const RecordId id = rig.netEntries().value(0).id;
        must(rig.records().edit(id, Patch().set(&Content::body, u"In my words."_s)));
        rig.stop(u"Only an answer."_s);
        rig.send("PreCompact");
        QCOMPARE(rig.netEntries().size(), 1);
        rig.edit(u"more.ts"_s);
        rig.end();
        QCOMPARE(must(rig.records().get(id)).body, u"In my words."_s);
        QCOMPARE(rig.netEntries().size(), 2);
    }

    void theNextStartSavesACrashedConversation_data()
    {
        QTest::addColumn<QString>("session");
        QTest::newRow("a new conversation") << u"second"_s;
        QTest::newRow("the same, resumed") << u"first"_s;
    }

    void theNextStartSavesACrashedConversation()
    {
        HookRig rig;
        QProcess client;
        client.start(ThisSystem == System::Windows ? u"cmd"_s : u"cat"_s, QStringList());
        QVERIFY(client.waitForStarted());
        const QString ours = std::exchange(rig.client, processes::markOf(client.processId()));
        work(rig);

        rig.client = ours;
        rig.session = u"beside it"_s;
        QCOMPARE(rig.start(), QString());

        client.kill();
        client.waitForFinished();
        QFETCH(QString, session);
        rig.session = session;
        QVERIFY_CONTAINS(rig.start(), u"Add rate limiting");
        rig.start();
        QCOMPARE(rig.netEntries().size(), 1);
    }

    void aDayAfterACrashNoTextIsLeft()
    {
        HookRig rig;
        rig.prompt(u"How does the limiter work?"_s);
        QVERIFY(rig.state().contains("limiter"));
        rig.clock.advance(25h);
        rig.session = u"second"_s;
        rig.start();
        QVERIFY(!rig.state().contains("limiter"));
    }

    void aPauseOrTheSwitchKeepsNoText_data()
    {
        QTest::addColumn<bool>("isPaused");
        QTest::newRow("paused") << true;
        QTest::newRow("net off") << false;
    }

    void aPauseOrTheSwitchKeepsNoText()
    {
        QFETCH(bool, isPaused);
        HookRig rig;
        must(CaptureSettings{.isPaused = isPaused, .hasSafetyNet = isPaused}.save());
        rig.add(Kind::Note, {.body = u"still briefed"_s});
        QVERIFY_CONTAINS(rig.start(), u"still briefed");
        work(rig);
        QVERIFY(!rig.state().contains("limit"));
        rig.end();
        QVERIFY(rig.netEntries().isEmpty());
    }

    void optingOutDropsWhatWasNoted()
    {
        HookRig rig;
        work(rig);
        must(CaptureSettings{.excludedProjects = {u"app"_s}}.save());
        rig.end();
        QVERIFY(rig.netEntries().isEmpty());
        QVERIFY(!rig.state().contains("limit"));
    }

    void anOptOutHoldsFromAnotherProject()
    {
        HookRig rig;
        const QString secret = rig.home.makeRepository(u"client-work"_s);
        must(CaptureSettings{.excludedProjects = {u"client-work"_s}}.save());
        work(rig);
        rig.edit(secret + u"/merger.md"_s);
        rig.cwd = secret;
        rig.stop(u"The merger is described."_s);
        rig.end();
        QCOMPARE(rig.netEntries().size(), 1);
        QVERIFY(!rig.netEntries().first().body.contains(u"merger"));
    }
};

DAYBOOK_TEST(SafetyNetTest);

} // namespace daybook::test

#include "SafetyNetTest.moc"
