#include "tests/support/Program.h"
#include "tests/support/ScriptedTranscript.h"

namespace daybook::test {

class PastCommandsTest : public QObject
{
    Q_OBJECT

    /// Someone with one repository and one conversation in it.
    struct User : Home
    {
        QString repository = makeRepository(u"shop"_s);
        QString transcript = ScriptedTranscript{.cwd = repository}
                                 .ask(u"Pick a message queue"_s)
                                 .say(u"NATS, because it needs no broker to look after."_s)
                                 .save(path(u".claude/projects/-shop"_s));
    };

private slots:
    void twoCommandsAnswerWhy()
    {
        const User user;
        user.git(user.repository,
                 {u"commit"_s, u"--allow-empty"_s, u"-m"_s, u"Store prices in cents\n\nFloats drifted."_s});
        const QString offer = user.run({u"import"_s}).out;
        QVERIFY_CONTAINS(offer, u"Claude Code conversations  "_s + user.path(u".claude/projects"_s));
        QVERIFY_CONTAINS(offer, user.repository + u"/.git"_s);
        QVERIFY_CONTAINS(user.run({u"connect"_s, u"cursor"_s}).out, u"daybook import --past"_s);

        QVERIFY_CONTAINS(user.run({u"import"_s, u"--past"_s}).out, u"- shop: 2 new entries"_s);
        QVERIFY_CONTAINS(user.run({u"recall"_s, u"why did we pick NATS"_s}).out, u"no broker"_s);
        QVERIFY_CONTAINS(user.run({u"recall"_s, u"why are prices in cents"_s}).out, u"Floats drifted"_s);
        QCOMPARE(user.run({u"import"_s}).out.count(u"imported already"_s), 2);
        QVERIFY(!user.run({u"connect"_s, u"cursor"_s}).out.contains(u"--past"));
    }

    void takesTheCurrentRepositoryOrAClientsWholeFolder()
    {
        User user;
        QVERIFY_CONTAINS(user.run({u"import"_s, u"--git"_s}).err, u"not in a git repository"_s);
        user.workingFolder = user.repository;
        const Json preview =
            must(parseJson(user.run({u"import"_s, u"--git"_s, u"--dry-run"_s, u"--json"_s}).out.toStdString()));
        QCOMPARE(dumpJson(preview["projects"]),
                 R"([{"project":"shop","added":1,"changed":0,"capture_off":false,"synced":false}])");

        writeFile(user.path(u".claude/history.jsonl"_s), "{}");
        writeFile(user.path(u".claude/agents/a.md"_s), "A");
        const QString whole = user.run({u"import"_s, user.path(u".claude"_s)}).out;
        QVERIFY_CONTAINS(whole, u"Imported 1 new entry"_s);
        QVERIFY(!whole.contains(u"Skipped"));
    }

    void claudeGetsThePreviewAndTheWayToAsk()
    {
        const User user;
        McpClient client(user);
        const ToolReply preview = client.call("journal_import", {{"file_path", user.transcript}, {"dry_run", true}});
        QVERIFY_CONTAINS(preview.text, u"- shop: 1 new entry\nSync is off"_s);
        const ToolReply refusal = client.call("journal_import", {{"file_path", user.transcript}});
        QVERIFY(refusal.isError);
        QVERIFY_CONTAINS(refusal.text, u"`daybook import`"_s);
    }

    void theHooksFollowNewConversationsOnceThatIsOn()
    {
        const User user;
        const auto setAge = [](const QString &path, int seconds) {
            QFile file(path);
            return file.open(QIODevice::Append)
                   && file.setFileTime(QDateTime::currentDateTimeUtc().addSecs(-seconds), QFile::FileModificationTime);
        };
        QVERIFY(setAge(user.transcript, 7200));
        QVERIFY_CONTAINS(user.run({u"import"_s, u"--follow"_s}).out, u"only when you ask"_s);
        QVERIFY_CONTAINS(user.run({u"import"_s, u"--follow"_s, u"maybe"_s}).err, u"on or off"_s);
        QVERIFY_CONTAINS(user.run({u"import"_s, u"--follow"_s, u"on"_s}).out, u"by themselves"_s);

        const QString path = ScriptedTranscript{u"new"_s, user.repository}
                                 .ask(u"Name the mascot"_s)
                                 .say(u"Quokka."_s)
                                 .save(user.path(u".claude/projects/-shop"_s));
        QVERIFY(setAge(path, 0));
        const Json event{{"hook_event_name", "SessionEnd"},
                         {"session_id", "new"},
                         {"cwd", user.repository},
                         {"transcript_path", path}};
        QCOMPARE(user.run({u"hook"_s}, QByteArray::fromStdString(dumpJson(event))).out, QString());
        QTRY_VERIFY_WITH_TIMEOUT(user.run({u"search"_s, u"mascot"_s}).out.contains(u"Quokka"), 30'000);
        QVERIFY(!user.run({u"search"_s, u"queue"_s}).out.contains(u"NATS"));
    }
};

DAYBOOK_TEST(PastCommandsTest);

} // namespace daybook::test

#include "PastCommandsTest.moc"
