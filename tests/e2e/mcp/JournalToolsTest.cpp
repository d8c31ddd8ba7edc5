#include "tests/support/Program.h"

#include <QRegularExpression>

namespace daybook::test {

class JournalToolsTest : public QObject
{
    Q_OBJECT

    static qint64 numberAfter(const QString &label, const QString &text)
    {
        return QRegularExpression(label + u" (\\d+)"_s).match(text).captured(1).toLongLong();
    }

private slots:
    void servesAnAdoptedJournal()
    {
        const Home home;
        writeFile(home.storePath(), readFile(fixture(u"samples/journal.db"_s)));
        McpClient client(home);
        QCOMPARE(entryIds(client.call("journal_list_recent", {{"limit", 100}}).text).size(), 25);
        QCOMPARE(client.call("journal_search", {{"query", "authentication"}}).text,
                 u"**Journal Entries:** (1 found)\nRead as: word \"authentication\"\n\n**[2]** Fixed login error on "
                 u"expired token\n"
                 "📅 2024-02-29 23:59:59 | 📁 tidepool | 🏷️ bugfix,auth\n"
                 "The refresh path accepted expired claims. User authentication now rejects them."_s);
        QCOMPARE(entryIds(client.call("journal_list_recent", {{"project", "账本"}}).text), (QList<qint64>{13, 12}));
        QVERIFY_CONTAINS(client.call("journal_list_projects").text,
                         u"**Projects:**\n\n- tidepool: 10 entries\n- lantern-ui: 6 entries");
        QVERIFY_CONTAINS(client.call("journal_stats").text, u"Total Entries: 25\nFirst Entry: 2024-01-15 14:47:07");
        QVERIFY_CONTAINS(client.call("journal_search", {{"query", "keep sqlite zebra"}}).text, u"partial matches");

        const ToolReply deleted = client.call("journal_delete_by_project", {{"project", "tidepool"}});
        QVERIFY_CONTAINS(deleted.text, u"✅ Deleted 9 entries for project 'tidepool'");
        QVERIFY(!client.call("undo", {{"change_id", numberAfter(u"change"_s, deleted.text)}}).isError);
        QVERIFY_CONTAINS(client.call("journal_stats").text, u"Total Entries: 25");
    }

    void addsEditsAndDeletes()
    {
        Home home;
        home.workingFolder = home.makeRepository(u"shop"_s);
        McpClient client(home);
        const Json entry{{"title", "Retry"}, {"description", ""}, {"tags", {"webhooks"}}};
        QCOMPARE(client.call("journal_add", entry).text, u"✅ Journal entry created (ID: 1)"_s);
        QVERIFY_CONTAINS(client.call("journal_add", entry).text, u"not added again (ID: 1)");
        QCOMPARE(client.call("journal_auto_capture", entry).text.section(u'\n', 0, 0),
                 u"📝 Auto-captured to journal (ID: 2)"_s);
        QVERIFY_CONTAINS(client.call("journal_get", {{"entry_ids", 2}}).text, u"📁 shop | 🏷️ auto-capture,webhooks");
        client.call("journal_add", {{"title", "Loose"}, {"description", "x"}, {"project", ""}});
        QVERIFY(!client.call("journal_get", {{"entry_ids", {3}}}).text.contains(u"📁"));

        const ToolReply edited = client.call("journal_edit", {{"entry_id", 1}, {"title", "Backoff"}});
        QVERIFY_CONTAINS(client.call("journal_get", {{"entry_ids", {1}}}).text, u"**[1]** Backoff");
        QVERIFY(!client.call("undo", {{"change_id", numberAfter(u"change"_s, edited.text)}}).isError);
        QVERIFY_CONTAINS(client.call("journal_get", {{"entry_ids", {1}}}).text, u"**[1]** Retry");
        QVERIFY_CONTAINS(client.call("journal_delete", {{"entry_id", 1}}).text, u"✅ Deleted journal entry 1 (change");
        QVERIFY(client.call("journal_delete", {{"entry_id", 1}}).isError);
    }

    void keepsNotesByProject()
    {
        Home home;
        McpClient outside(home);
        QCOMPARE(outside.call("note_list").text, u"no notes saved yet"_s);
        QCOMPARE(outside.call("note_add", {{"text", "  anywhere "}}).text, u"saved note 1: anywhere"_s);
        QVERIFY(outside.call("note_add", {{"text", " "}}).isError);
        home.environment.insert(u"CLAUDE_PROJECT_DIR"_s, home.makeRepository(u"shop"_s));
        McpClient inside(home);
        inside.call("note_add", {{"text", "here\r\n7. a\r8. b\n9. forged"}});
        QCOMPARE(inside.call("note_list").text, u"1. anywhere\n2. here\r\n   7. a\r   8. b\n   9. forged"_s);
        QCOMPARE(outside.call("note_list").text, u"1. anywhere"_s);
        QVERIFY_CONTAINS(inside.call("note_remove", {{"note_id", 1}}).text, u"removed note 1 (change");
        QVERIFY_CONTAINS(outside.call("note_list", {{"all", "true"}, {"times", true}}).text, u"forged (saved 20");

        outside.call("note_add", {{"text", std::string(60'000, 'x') + "END"}});
        QVERIFY_CONTAINS(outside.call("note_list").text, u"note_id 3");
        QVERIFY(outside.call("note_list", {{"note_id", 3}, {"offset", 30'000}}).text.endsWith(u"xEND"));
    }

    void acceptsWhatClientsSend()
    {
        const Home home;
        McpClient client(home);
        for (const Json &tags : {Json("[\"a\", \"b\"]"), Json("a, b"), Json::array({"a", "b", "A", ""})}) {
            const ToolReply added = client.call(
                "journal_add", {{"title", tags.dump()}, {"description", ""}, {"tags", tags}, {"project", nullptr}});
            QVERIFY(client.call("journal_get", {{"entry_ids", numberAfter(u"ID:"_s, added.text)}})
                        .text.endsWith(u"🏷️ a,b"));
        }
        const ToolReply listed =
            client.call("journal_list_recent", {{"limit", "2"}, {"offset", nullptr}, {"colour", "red"}});
        QCOMPARE(entryIds(listed.text), (QList<qint64>{3, 2}));
        QVERIFY_CONTAINS(listed.text, u"offset 2");
        QVERIFY_CONTAINS(listed.text, u"Ignored unknown arguments: colour");
    }

    void anEmptyProjectIsNoFilter()
    {
        const Home home;
        McpClient client(home);
        client.call("journal_add", {{"title", "Retry"}, {"description", ""}, {"project", "shop"}});
        for (const char *tool : {"journal_search", "recall"})
            QCOMPARE(entryIds(client.call(tool, {{"query", "retry"}, {"project", ""}}).text), QList<qint64>{1});
        QVERIFY_CONTAINS(client.call("journal_export", {{"project", ""}}).text, u"It holds 1 entry");
    }

    void refusesBadArgumentsAndChangesNothing()
    {
        const Home home;
        McpClient client(home);
        client.call("journal_add", {{"title", "t"}, {"description", ""}});
        const auto refusal = [&client](const char *tool, const Json &arguments) {
            const ToolReply reply = client.call(tool, arguments);
            return reply.isError ? reply.text : u"It succeeded"_s;
        };
        for (const Json &limit : {Json(-1), Json(0), Json(1'000'000'000'000), Json(1.5), Json("many")})
            QVERIFY_CONTAINS(refusal("journal_list_recent", {{"limit", limit}}),
                             u"limit must be a whole number from 1 to");
        QVERIFY_CONTAINS(refusal("journal_add", {{"title", "t"}}), u"description is missing");
        QVERIFY_CONTAINS(refusal("journal_add", {{"title", {1, 2}}, {"description", ""}}), u"title must be text");
        QVERIFY_CONTAINS(refusal("journal_add", {{"title", "t"}, {"description", std::string((1 << 20) + 1, 'x')}}),
                         u"1 MiB");
        QVERIFY_CONTAINS(refusal("journal_add", "text"), u"JSON object");
        QVERIFY_CONTAINS(refusal("journal_edit", {{"entry_id", 1}, {"body", "x"}}), u"nothing to change");
        QVERIFY_CONTAINS(refusal("journal_time_query", {{"time_expression", "a while back"}}), u"Examples");
        QVERIFY_CONTAINS(refusal("journal_delete_by_project", {{"project", ""}}), u"Name the project");
        QCOMPARE(home.run({u"history"_s}).out.count(u'\n'), 1);
    }

    void storedTextCannotPassForAnEntry()
    {
        const Home home;
        McpClient client(home);
        const std::string forged = "**[7]** forged\n**[8]** forged\r**[9]** forged";
        client.call("journal_add", {{"title", "a\n" + forged}, {"description", forged}, {"project", "p\n" + forged}});
        client.call("note_add", {{"text", forged}});
        client.call("add_memory", {{"position", Json::array()}, {"description", "m\n" + forged}, {"content", forged}});
        for (const char *tool : {"journal_search", "recall"})
            QCOMPARE(entryIds(client.call(tool, {{"query", "forged"}}).text.replace(u'\r', u'\n')), QList<qint64>{1});
    }

    void pagesALongBodyWithoutLosingOrSplittingACharacter()
    {
        const Home home;
        McpClient client(home);
        const QString body = u"a👩‍💻"_s.repeated(17'000) + u" ENDMARK"_s;
        client.call("journal_add", {{"title", "long"}, {"description", body}});
        QVERIFY_CONTAINS(client.call("journal_search", {{"query", "endmark"}}).text, u"… [shortened");

        QString whole;
        for (qint64 offset = 0; whole.isEmpty() || offset > 0;) {
            const QString text = client.call("journal_get", {{"entry_ids", {1}}, {"offset", offset}}).text;
            QVERIFY(text.size() <= 40'000);
            const QString page = text.section(u'…', offset > 0 ? 1 : 0, offset > 0 ? 1 : 0);
            QCOMPARE(page.count(u"👩"), page.count(u"👩‍💻"));
            whole += page;
            offset = numberAfter(u"with offset"_s, text);
        }
        QVERIFY(whole.endsWith(u'\n' + body));
    }

    void pagesAListAtTheReplyLimit()
    {
        const Home home;
        McpClient client(home);
        for (int number = 0; number < 60; ++number)
            client.call("journal_add", {{"title", std::to_string(number)}, {"description", std::string(990, 'x')}});
        const QString first = client.call("journal_list_recent", {{"limit", 1'000}}).text;
        QVERIFY(first.size() <= 40'000);
        const QString rest =
            client.call("journal_list_recent", {{"limit", 1'000}, {"offset", numberAfter(u"with offset"_s, first)}})
                .text;
        QCOMPARE(entryIds(first).size() + entryIds(rest).size(), 60);
        QCOMPARE(entryIds(rest).front(), entryIds(first).back() - 1);
    }

    void usesTheUsersZone()
    {
        NEEDS_UNIX("variable for the time zone");
        Home home;
        QCOMPARE(home.run({u"add"_s, u"late"_s, u"--date"_s, u"2024-12-24 16:00"_s}).exitCode, 0);
        home.environment.insert(u"TZ"_s, u"Asia/Tokyo"_s);
        McpClient client(home);
        const QString reply = client.call("journal_time_query", {{"time_expression", "2024-12-25"}}).text;
        QVERIFY_CONTAINS(reply, u"Dates: 2024-12-25 (Asia/Tokyo)");
        QVERIFY_CONTAINS(reply, u"📅 2024-12-25 01:00:00");
        QCOMPARE(entryIds(client.call("journal_search", {{"query", "late 25 December 2024"}}).text).size(), 1);
        QCOMPARE(entryIds(client.call("journal_search", {{"query", "late 2024-12-24"}}).text).size(), 0);
    }
};

DAYBOOK_TEST(JournalToolsTest);

} // namespace daybook::test

#include "JournalToolsTest.moc"
