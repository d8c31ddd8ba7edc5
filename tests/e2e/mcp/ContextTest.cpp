#include "core/wiring/WiredStore.h"
#include "tests/support/Program.h"

namespace daybook::test {

/// The MCP resources and prompts.
class ContextTest : public QObject
{
    Q_OBJECT

    static Json readResource(McpClient &client, const std::string &uri)
    {
        return client.request("resources/read", {{"uri", uri}});
    }

    static QString resourceText(McpClient &client, const std::string &uri)
    {
        return textMember(readResource(client, uri).at("result").at("contents").at(0), "text");
    }

    static QString promptText(McpClient &client, const char *name, const Json &arguments = Json::object())
    {
        const Json reply = client.request("prompts/get", {{"name", name}, {"arguments", arguments}});
        return reply.contains("error") ? u"Error: "_s + textMember(reply["error"], "message")
                                       : textMember(reply["result"]["messages"][0]["content"], "text");
    }

private slots:
    void resourcesReadEntriesMemoriesAndBriefs()
    {
        const Home home;
        McpClient client(home);
        client.initialize();
        QCOMPARE(client.request("resources/list")["result"]["resources"].size(), size_t{1});
        QCOMPARE(client.request("resources/templates/list")["result"]["resourceTemplates"].size(), size_t{3});
        client.call("journal_add",
                    {{"title", "Rate limiting"}, {"description", "Token bucket."}, {"project", "my app"}});
        client.call("add_memory", {{"position", Json::array()}, {"description", "ci/cd"}});
        client.call("add_memory", {{"position", {"ci/cd"}}, {"description", ".."}, {"content", "Runs nightly."}});

        QVERIFY_CONTAINS(resourceText(client, "daybook://entry/1"), u"Token bucket.");
        QVERIFY_CONTAINS(resourceText(client, "daybook://brief/my%20app"), u"**[1]** Rate limiting");
        QVERIFY_CONTAINS(resourceText(client, "daybook://memory/ci%2Fcd/.."), u"Runs nightly.");
        QVERIFY_CONTAINS(resourceText(client, "daybook://memory/"), u"daybook://memory/ci%2Fcd");
        for (const char *uri : {"daybook://entry/2", "daybook://entry/x", "daybook://memory/ci/cd", "daybook://x", "x"})
            QCOMPARE(readResource(client, uri)["error"]["code"].get<int>(), -32002);
    }

    void longTextIsCutAndSaysSo()
    {
        const Home home;
        McpClient client(home);
        const std::string text(100'000, '.');
        client.call("journal_add", {{"title", "Long"}, {"description", text}});
        client.call("add_memory", {{"position", Json::array()}, {"description", "long"}, {"content", text}});
        for (const auto &[uri, tool] :
             {std::pair("daybook://entry/1", u"journal_get"), {"daybook://memory/long", u"read_memory"}}) {
            QVERIFY(resourceText(client, uri).size() <= 40'000);
            QVERIFY_CONTAINS(resourceText(client, uri).right(200), QStringView(tool));
        }
    }

    void privateRecordsAreNotThere()
    {
        const Home home;
        const SystemClock clock;
        WiredStore store({.path = home.storePath(), .stateFolder = home.path(u"state"_s)}, clock);
        must(Records(store, Caller::window()).add(Kind::Entry, {.title = u"Diary"_s, .isPrivate = true}));
        must(Records(store, Caller::window()).add(Kind::Memory, {.title = u"Diary"_s, .isPrivate = true}));
        McpClient client(home);
        QVERIFY(readResource(client, "daybook://entry/1").contains("error"));
        QVERIFY(readResource(client, "daybook://memory/Diary").contains("error"));
        const QString all = resourceText(client, "daybook://memory/") + resourceText(client, "daybook://brief")
                            + promptText(client, "resume-work") + promptText(client, "stand-up");
        QVERIFY(!all.contains(u"Diary"));
    }

    void promptsCarryTheRecords()
    {
        Home home;
        home.workingFolder = home.makeRepository(u"app"_s);
        McpClient client(home);
        QCOMPARE(client.request("prompts/list")["result"]["prompts"].size(), size_t{2});
        client.call("journal_add", {{"title", "Here"}, {"description", ""}});
        client.call("journal_add", {{"title", "There"}, {"description", ""}, {"project", "other"}});

        QCOMPARE(entryIds(promptText(client, "resume-work")), QList<qint64>{1});
        QCOMPARE(entryIds(promptText(client, "resume-work", {{"project", "other"}})), QList<qint64>{2});
        QCOMPARE(entryIds(promptText(client, "stand-up")), (QList<qint64>{2, 1}));
        QCOMPARE(entryIds(promptText(client, "stand-up", {{"project", "app"}})), QList<qint64>{1});
        QVERIFY_CONTAINS(promptText(client, "stand-up", {{"period", "january 2020"}}), u"no entries");
        QVERIFY(promptText(client, "stand-up", {{"period", "a while back"}}).startsWith(u"Error"));
        QVERIFY_CONTAINS(promptText(client, "nonsense"), u"resume-work");
    }
};

DAYBOOK_TEST(ContextTest);

} // namespace daybook::test

#include "ContextTest.moc"
