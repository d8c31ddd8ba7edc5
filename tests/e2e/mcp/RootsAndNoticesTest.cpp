#include "tests/support/Program.h"

#include <QUrl>

namespace daybook::test {

class RootsAndNoticesTest : public QObject
{
    Q_OBJECT

    static void tell(McpClient &client, Json message)
    {
        message["jsonrpc"] = "2.0";
        client.send(QByteArray::fromStdString(dumpJson(message) + '\n'));
    }

    static void greetWithRoots(McpClient &client)
    {
        client.request("initialize",
                       {{"protocolVersion", "2025-11-25"}, {"capabilities", {{"roots", Json::object()}}}});
        tell(client, {{"method", "notifications/initialized"}});
    }

    static Json rootsOf(const QStringList &folders)
    {
        Json roots = Json::array();
        for (const QString &folder : folders)
            roots.push_back({{"uri", QUrl::fromLocalFile(folder).toString(QUrl::FullyEncoded)}});
        return {{"roots", roots}};
    }

    static Json saving(const char *tool, const char *title)
    {
        return {{"name", tool}, {"arguments", {{"title", title}, {"description", "Text"}}}};
    }

    static Json stateless(Json params, const Json &capabilities = Json::object())
    {
        params["_meta"].update({{"io.modelcontextprotocol/protocolVersion", "2026-07-28"},
                                {"io.modelcontextprotocol/clientCapabilities", capabilities}});
        return params;
    }

    static QString projectOf(const Home &home, const char *title)
    {
        const Json found =
            Json::parse(home.run({u"search"_s, QString::fromLatin1(title), u"--json"_s}).out.toStdString());
        return found.empty() ? u"unsaved"_s : textMember(found[0], "project");
    }

private slots:
    void aServerInTheHomeFolderFollowsTheClientsRoots()
    {
        const Home home;
        const QString shop = home.makeRepository(u"my shop"_s);
        const QString secret = home.makeRepository(u"secret"_s);
        home.run({u"capture"_s, u"off"_s, u"secret"_s});
        McpClient client(home);
        greetWithRoots(client);
        const auto capture = [&](const char *title, const QStringList &roots) {
            // The call overtakes the answer, and has to wait for it.
            client.send(client.requestLine("tools/call", saving("journal_auto_capture", title)));
            const Json question = client.receive();
            QCOMPARE(question["method"], "roots/list");
            tell(client, {{"id", question["id"]}, {"result", rootsOf(roots)}});
            client.receive();
            tell(client, {{"method", "notifications/roots/list_changed"}});
        };
        capture("Alpha", {secret});
        capture("Beta", {home.path(u"missing"_s), shop});
        capture("Gamma", {shop, secret});
        capture("Delta", {});
        QCOMPARE(projectOf(home, "Alpha"), u"unsaved"_s);
        QCOMPARE(projectOf(home, "Beta"), u"my shop"_s);
        QCOMPARE(projectOf(home, "Gamma"), u"unsaved"_s);
        QCOMPARE(projectOf(home, "Delta"), QString());
    }

    void aClientThatNeverAnswersIsServed()
    {
        const Home home;
        McpClient client(home);
        greetWithRoots(client);
        QCOMPARE(client.receive()["method"], "roots/list");
        QVERIFY(client.request("tools/call", saving("journal_add", "Alpha")).contains("result"));
        home.run({u"capture"_s, u"off"_s, u"secret"_s});
        QCOMPARE(client.request("tools/call", saving("journal_auto_capture", "Beta"))["result"]["isError"], true);
    }

    void aServerThatKnowsItsRepositoryDoesNotAsk()
    {
        const Home home;
        McpClient client(home, {u"mcp"_s, u"--folder"_s, home.makeRepository(u"shop"_s)});
        greetWithRoots(client);
        client.request("tools/call", saving("journal_add", "Alpha"));
        QCOMPARE(projectOf(home, "Alpha"), u"shop"_s);
    }

    void aStatelessClientRepeatsItsCallWithItsRoots()
    {
        const Home home;
        McpClient client(home);
        Json call = stateless(saving("journal_add", "Alpha"), {{"roots", Json::object()}});
        QCOMPARE(client.request("tools/call", call)["result"]["inputRequests"]["roots"]["method"], "roots/list");
        call["inputResponses"]["roots"] = rootsOf({home.makeRepository(u"shop"_s)});
        QCOMPARE(client.request("tools/call", call)["result"]["resultType"], "complete");
        QCOMPARE(projectOf(home, "Alpha"), u"shop"_s);
    }

    void statelessRequestsStandAlone()
    {
        const Home home;
        McpClient client(home);
        Json named = saving("journal_add", "Alpha");
        named["_meta"]["io.modelcontextprotocol/clientInfo"] = {{"name", "first-client"}};
        client.request("tools/call", stateless(named));
        client.request("tools/call", stateless(saving("journal_add", "Beta")));
        QCOMPARE(home.run({u"history"_s}).out.count(u"first-client"), 1);
        QCOMPARE(client.request("resources/read", stateless({{"uri", "daybook://entry/9"}}))["error"]["data"]["uri"],
                 "daybook://entry/9");
        QCOMPARE(client.request("initialize", stateless(Json::object()))["error"]["code"], -32601);
    }

    void onlyWhatTheClientWouldReadMakesANotice()
    {
        const Home home;
        McpClient client(home);
        const Json asked{{"toolsListChanged", true},
                         {"resourceSubscriptions", {"daybook://entry/1", "daybook://entry/2", "file:///x"}}};
        client.send(client.requestLine("subscriptions/listen", stateless({{"notifications", asked}})));
        const Json agreed = client.receive()["params"];
        QCOMPARE(agreed["notifications"],
                 Json({{"resourceSubscriptions", {"daybook://entry/1", "daybook://entry/2"}}}));
        QCOMPARE(home.run({u"add"_s, u"Hidden"_s, u"--private"_s}).exitCode, 0);
        home.run({u"add"_s, u"Shown"_s});
        QCOMPARE(client.receive()["params"], Json({{"uri", "daybook://entry/2"}, {"_meta", agreed["_meta"]}}));

        tell(client, {{"method", "notifications/cancelled"}, {"params", {{"requestId", agreed["_meta"].front()}}}});
        client.initialize();
        client.request("resources/subscribe", {{"uri", "daybook://brief"}});
        client.send(client.requestLine(
            "tools/call", {{"name", "journal_edit"}, {"arguments", {{"entry_id", 2}, {"title", "Edited"}}}}));
        QVERIFY(client.receive().contains("result"));
        QCOMPARE(client.receive()["params"], Json({{"uri", "daybook://brief"}}));
    }
};

DAYBOOK_TEST(RootsAndNoticesTest);

} // namespace daybook::test

#include "RootsAndNoticesTest.moc"
