#include "tests/support/Program.h"

namespace daybook::test {

class ProtocolTest : public QObject
{
    Q_OBJECT

    static Json stateless(const std::string &version = "2026-07-28")
    {
        return {{"_meta",
                 {{"io.modelcontextprotocol/protocolVersion", version},
                  {"io.modelcontextprotocol/clientCapabilities", Json::object()},
                  {"io.modelcontextprotocol/clientInfo", {{"name", "modern"}, {"version", "1"}}}}}};
    }

    static int errorCode(const Json &response) { return member(member(response, "error"), "code").get<int>(); }

private slots:
    void agreesOnARevisionWithoutTouchingTheStore()
    {
        const Home home;
        McpClient client(home);
        for (const char *version : {"2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"})
            QCOMPARE(client.initialize(version)["result"]["protocolVersion"], version);
        QCOMPARE(client.initialize("2099-01-01")["result"]["protocolVersion"], "2025-11-25");
        QCOMPARE(client.request("ping")["result"], Json::object());

        const Json tools = client.request("tools/list")["result"];
        QCOMPARE(tools["tools"].size(), 24);
        QVERIFY(tools.dump().size() < 14'000);
        QVERIFY(!QFile::exists(home.storePath()));
    }

    void decidesTheEraPerRequest()
    {
        const Home home;
        McpClient client(home);
        Json add = stateless();
        add.update({{"name", "note_add"}, {"arguments", {{"text", "hello"}}}});
        QCOMPARE(client.request("tools/call", add)["result"]["resultType"], "complete");
        QVERIFY_CONTAINS(home.run({u"history"_s}).out, u"modern: Added note 1");
        QCOMPARE(client.request("server/discover", stateless())["result"]["supportedVersions"].size(), 5);
        QVERIFY(client.request("tools/list", stateless())["result"].contains("ttlMs"));
        QVERIFY(!client.request("tools/list")["result"].contains("resultType"));
        QCOMPARE(errorCode(client.request("ping", stateless())), -32601);

        const Json unsupported = client.request("tools/list", stateless("2099-01-01"));
        QCOMPARE(errorCode(unsupported), -32022);
        QCOMPARE(unsupported["error"]["data"]["requested"], "2099-01-01");

        Json read = stateless();
        read["uri"] = "daybook://nothing";
        QCOMPARE(errorCode(client.request("resources/read", read)), -32602);
        QCOMPARE(errorCode(client.request("resources/read", {{"uri", "daybook://nothing"}})), -32002);
    }

    void takesBatchesInOneRevisionOnly()
    {
        const Home home;
        McpClient client(home);
        const QByteArray batch =
            '[' + client.requestLine("ping").trimmed() + ",7," + client.requestLine("ping").trimmed() + "]\n";
        client.initialize("2025-03-26");
        client.send(batch);
        QCOMPARE(client.receive().size(), 3);
        client.initialize("2025-06-18");
        client.send(batch);
        QCOMPARE(errorCode(client.receive()), -32600);
    }

    void answersBadMessagesAndGoesOn_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<int>("code");
        const auto row = [](const char *name, QByteArray line, int code) {
            QTest::newRow(name) << line.replace('\'', '"') << code;
        };
        row("broken", "{'jsonrpc':", -32700);
        row("invalid UTF-8", "{'a':'\xff\xfe'}", -32700);
        row("too deep", QByteArray(100'000, '['), -32700);
        row("too large", QByteArray(9 << 20, 'x'), -32600);
        row("not an object", "42", -32600);
        row("no method", "{'jsonrpc':'2.0','id':1}", -32600);
        row("wrong id", "{'jsonrpc':'2.0','id':[],'method':'ping'}", -32600);
        row("wrong params", "{'jsonrpc':'2.0','id':1,'method':'tools/call','params':3}", -32602);
        row("unknown method", "{'jsonrpc':'2.0','id':'a','method':'nope'}", -32601);
        row("unknown tool", "{'jsonrpc':'2.0','id':1,'method':'tools/call','params':{'name':5}}", -32602);
    }

    void answersBadMessagesAndGoesOn()
    {
        QFETCH(QByteArray, line);
        const Home home;
        McpClient client(home);
        client.send(line + '\n');
        QTEST(errorCode(client.receive()), "code");
        QVERIFY(client.request("ping").contains("result"));
    }

    void aMessageWithoutAnIdIsRefusedAsItsRevisionSays()
    {
        const Home home;
        McpClient client(home);
        for (const auto &[version, hasId] : {std::pair("2025-06-18", true), {"2025-11-25", false}}) {
            client.initialize(version);
            for (const QByteArray &line : {QByteArray("{"), QByteArray(9 << 20, 'x')}) {
                client.send(line + '\n');
                QCOMPARE(client.receive().contains("id"), hasId);
            }
        }
    }

    void readsSplitAndJoinedMessages()
    {
        const Home home;
        McpClient client(home);
        for (const char byte : client.requestLine("ping"))
            client.send(QByteArray(1, byte));
        const QByteArray second = client.requestLine("ping");
        client.send(second + "\r\n{\"jsonrpc\":\"2.0\",\"method\":\"notifications/x\"}\r\n"
                    + client.requestLine("ping").trimmed());
        client.process().closeWriteChannel();
        for (const int id : {1, 2, 3})
            QCOMPARE(client.receive()["id"], id);
    }

    void onlyJsonRpcReachesStdoutInAnyLocale()
    {
        Home home;
        home.environment.insert(u"LC_ALL"_s, u"C"_s);
        home.environment.insert(u"QT_LOGGING_RULES"_s, u"*=true"_s);
        home.environment.insert(u"QT_DEBUG_PLUGINS"_s, u"1"_s);
        writeFile(home.storePath(), readFile(fixture(u"samples/journal.db"_s)));
        McpClient client(home); // It throws on a line that is not JSON.
        const QString text = u"Đà Nẵng ★ 日本語"_s;
        QVERIFY(!client.call("journal_add", {{"title", text}, {"description", text}}).isError);
        client.send("\xc3\x28\n");
        QCOMPARE(errorCode(client.receive()), -32700);
        QCOMPARE(client.call("journal_get", {{"entry_ids", {28}}}).text.count(text), 2);
    }

    void exitsWhenToldOrLeft_data()
    {
        QTest::addColumn<QString>("signal");
        QTest::newRow("stdin closes") << QString();
        for (const char *name : {"HUP", "INT", "TERM"}) {
            if (ThisSystem != System::Windows)
                QTest::newRow(name) << QString::fromLatin1(name);
        }
    }

    void exitsWhenToldOrLeft()
    {
        QFETCH(QString, signal);
        const Home home;
        McpClient client(home);
        client.call("note_add", {{"text", "kept"}});
        if (signal.isEmpty())
            client.process().closeWriteChannel();
        else
            home.run({u"-c"_s, u"kill -%1 %2"_s.arg(signal).arg(client.process().processId())}, {}, u"sh"_s);
        QVERIFY(client.process().waitForFinished());
        QVERIFY_CONTAINS(home.run({u"notes"_s}).out, u"1. kept");
    }

    void exitsWhenItsParentEnds()
    {
        NEEDS_LINUX("/proc");
        const Home home;
        QProcess parent; // The server holds its own stdin open, so only the parent's end can tell it.
        home.start(parent, {u"-c"_s, u"mkfifo in; \"$0\" mcp <>in & echo $!; echo 1 >in; read -r _"_s, Home::program()},
                   u"sh"_s);
        QByteArray output;
        QTRY_VERIFY(output.append(parent.readAll()).contains("jsonrpc"));
        const QString status = u"/proc/%1/stat"_s.arg(output.left(output.indexOf('\n')).toInt());
        const auto isRunning = [&status] {
            QFile file(status);
            return file.open(QIODevice::ReadOnly) && !file.readAll().contains(") Z ");
        };
        QVERIFY(isRunning());
        parent.closeWriteChannel();
        QTRY_VERIFY(!isRunning());
    }
};

DAYBOOK_TEST(ProtocolTest);

} // namespace daybook::test

#include "ProtocolTest.moc"
