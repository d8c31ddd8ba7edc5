#include "tests/core/capture/HookRig.h"

#include <QDirIterator>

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

    static QByteArray stateOf(const HookRig &rig)
    {
        QByteArray all;
        for (QDirIterator files(Conversations(rig.store.path()).folder(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            all += readFile(files.next());
        return all;
    }

private slots:
    void recordsUnsavedWork()
    {
        HookRig rig;
        work(rig);
        QVERIFY(rig.netEntries().isEmpty());
        QVERIFY(stateOf(rig).contains("rate limiting") && !stateOf(rig).contains("CONTENTS"));
        rig.end();

        QCOMPARE(rig.netEntries().size(), 1);
        const Record entry = rig.netEntries().first();
        QCOMPARE(entry.project, u"app"_s);
        QCOMPARE(entry.title, u"Add rate limiting to the API"_s);
        QCOMPARE(entry.body, u"Goal: Add rate limiting to the API\n\nBranch: main\n\nFiles edited:\n- src/limit.ts\n"
                             "- test/limit.ts\n\nLast answer:\nDone:\n\n[code]\n\nIt allows 100 a minute."_s);
        QVERIFY2(!stateOf(rig).contains("limit"), "No text outlives the conversation outside the store");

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
        QCOMPARE(stateOf(rig), QByteArray());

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
        client.start(u"cat"_s, QStringList());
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
        QVERIFY(stateOf(rig).contains("limiter"));
        rig.clock.advance(25h);
        rig.session = u"second"_s;
        rig.start();
        QVERIFY(!stateOf(rig).contains("limiter"));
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
        QVERIFY(!stateOf(rig).contains("limit"));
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
        QVERIFY(!stateOf(rig).contains("limit"));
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
