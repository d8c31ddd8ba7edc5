#include "tests/core/capture/HookRig.h"

namespace daybook::test {

class ReminderTest : public QObject
{
    Q_OBJECT

private slots:
    void comesOnEveryThirdPrompt()
    {
        HookRig rig;
        rig.start();
        QCOMPARE(rig.reminders(7), u"..!..!."_s);
    }

    void comesAfterHalfAnHourButNeverFirst()
    {
        HookRig rig;
        must(CaptureSettings{.promptsPerReminder = 10}.save());
        rig.start();
        rig.clock.advance(2h);
        QCOMPARE(rig.reminders(3), u".!."_s);
        rig.clock.advance(29min);
        QCOMPARE(rig.reminders(1), u"."_s);
        rig.clock.advance(1min);
        QCOMPARE(rig.reminders(2), u"!."_s);
    }

    void aResumedConversationStartsAfreshAndACompactedOneDoesNot()
    {
        HookRig rig;
        QCOMPARE(rig.reminders(2), u".."_s);
        rig.start("compact");
        QCOMPARE(rig.reminders(3), u"!.."_s);
        rig.clock.advance(5h);
        rig.start("resume");
        QCOMPARE(rig.reminders(3), u"..!"_s);
    }

    void aSavedEntryRestartsTheCount()
    {
        HookRig rig;
        QCOMPARE(rig.reminders(2), u".."_s);
        rig.saveByTool();
        QCOMPARE(rig.reminders(5), u"..!.."_s);

        rig.clock.advance(1s);
        must(rig.records(Caller::commandLine()).add(Kind::Entry, {.project = u"app"_s, .title = u"By hand"_s}));
        QCOMPARE(rig.reminders(3), u"..!"_s);
    }

    void conversationsCountApart()
    {
        HookRig rig;
        // Files carry the system's time.
        rig.clock.set(SystemClock().now() - 1h);
        QCOMPARE(rig.reminders(2), u".."_s);
        rig.session = u"../second"_s;
        rig.start();
        QCOMPARE(rig.reminders(2), u".."_s);
        rig.saveByTool();
        rig.end();
        rig.session = u"first"_s;
        QCOMPARE(rig.reminders(1), u"!"_s);
    }

    void followsTheSettings_data()
    {
        QTest::addColumn<int>("prompts");
        QTest::addColumn<bool>("isPaused");
        QTest::addColumn<QString>("expected");
        QTest::newRow("every prompt but the first") << 1 << false << u".!!!!"_s;
        QTest::newRow("every fifth") << 5 << false << u"....!"_s;
        QTest::newRow("never") << 0 << false << u"....."_s;
        QTest::newRow("paused") << 3 << true << u"....."_s;
    }

    void followsTheSettings()
    {
        QFETCH(int, prompts);
        QFETCH(bool, isPaused);
        HookRig rig;
        must(CaptureSettings{.isPaused = isPaused, .promptsPerReminder = prompts}.save());
        QTEST(rig.reminders(5), "expected");
    }

    void aDamagedStateFileStartsTheCountAgain()
    {
        HookRig rig;
        const QString file =
            Conversations(rig.store.path()).folder() + u'/' + Conversations::keyOf(rig.session) + u".json"_s;
        for (const char *damage : {"{\"prompts\": [1, 2", "{\"prompts\": \"two\"}"}) {
            writeFile(file, damage);
            QCOMPARE(rig.reminders(3), u"..!"_s);
        }
    }

    void onlyTheUsersOwnPromptsCount()
    {
        HookRig rig;
        QCOMPARE(rig.reminders(2), u".."_s);
        for (const char *prompt : {"/review", "/review the last commit", "<task-notification>x</task-notification>"})
            QCOMPARE(rig.prompt(QString::fromLatin1(prompt)), QString());
        QVERIFY_CONTAINS(rig.prompt(u"/srv/app/main.py fails"_s), u"journal_auto_capture");
    }

    void theAssistantIsOfferedOnce()
    {
        HookRig rig;
        QVERIFY_CONTAINS(rig.prompt(u"/journal-recent"_s), u"journal-assistant");
        rig.session = u"second"_s;
        QCOMPARE(rig.prompt(u"/journal-recent"_s), QString());
    }
};

DAYBOOK_TEST(ReminderTest);

} // namespace daybook::test

#include "ReminderTest.moc"
