#include "core/base/Limits.h"
#include "tests/support/Privacy.h"
#include "tests/support/Program.h"

#include <QDirIterator>
#include <QTcpSocket>

#include <list>

namespace daybook::test {

class HttpTest : public QObject
{
    Q_OBJECT

    static constexpr int WaitMs = 30'000;

    struct Running : Home
    {
        Running()
        {
            start(process, {u"serve"_s, u"--http"_s, u"0"_s});
            while (!process.canReadLine() && process.waitForReadyRead(WaitMs)) {
            }
            address = QUrl(QString::fromUtf8(process.readLine().trimmed()));
            token = run({u"serve"_s, u"--token"_s}).out.trimmed().toUtf8();
        }
        ~Running()
        {
            stop(process);
            process.waitForFinished(WaitMs);
        }

        QProcess process;
        QUrl address;
        QByteArray token;
    };

    struct Answer
    {
        int status = 0; ///< Zero if the connection was closed.
        QByteArray head;
        Json json;
    };

    struct Peer
    {
        explicit Peer(const Running &server)
            : headers{{"Host", server.address.authority().toUtf8()}, {"Authorization", "Bearer " + server.token}}
        {
            socket.connectToHost(server.address.host(), quint16(server.address.port()));
            socket.waitForConnected(WaitMs);
        }

        void send(const QByteArray &body)
        {
            QByteArray head = line + " HTTP/1.1\r\n";
            for (const auto &[name, value] : headers.asKeyValueRange())
                head += value.isEmpty() ? QByteArray() : name + ": " + value + "\r\n";
            if (!headers.contains("Content-Length"))
                head += "Content-Length: " + QByteArray::number(body.size()) + "\r\n";
            socket.write(head + "\r\n" + body);
            socket.flush();
        }
        void send(const Json &message) { send(QByteArray::fromStdString(dumpJson(message))); }

        /// Up to the next empty line.
        QByteArray paragraph()
        {
            QByteArray text;
            while (!text.endsWith("\n\r\n") && !text.endsWith("\n\n")
                   && (socket.canReadLine() || socket.waitForReadyRead(WaitMs)))
                text += socket.readLine();
            return text;
        }

        Answer receive()
        {
            const QByteArray head = paragraph();
            const qint64 length =
                QRegularExpression(u"Content-Length: (\\d+)"_s).match(QString::fromLatin1(head)).captured(1).toInt();
            while (socket.bytesAvailable() < length && socket.waitForReadyRead(WaitMs)) {
            }
            return {head.mid(9, 3).toInt(), head, parseJson(socket.read(length).toStdString()).value_or(Json())};
        }

        Answer ask(const Json &message)
        {
            send(message);
            return receive();
        }

        QTcpSocket socket;
        QByteArray line = "POST /mcp";
        QMap<QByteArray, QByteArray> headers;
    };

    static Json request(const char *method, const Json &params = Json::object())
    {
        return {{"jsonrpc", "2.0"}, {"id", 1}, {"method", method}, {"params", params}};
    }

    static Json adding(const QString &title, const char *tool = "journal_add")
    {
        return request("tools/call", {{"name", tool}, {"arguments", {{"title", title}, {"description", "Text"}}}});
    }

    /// Gives the peer the headers that go with it.
    static Json stateless(Peer &peer, Json message)
    {
        peer.headers["MCP-Protocol-Version"] = "2026-07-28";
        peer.headers["Mcp-Method"] = textMember(message, "method").toUtf8();
        peer.headers["Mcp-Name"] = textMember(message["params"], "name").toUtf8();
        message["params"]["_meta"] = {{"io.modelcontextprotocol/protocolVersion", "2026-07-28"},
                                      {"io.modelcontextprotocol/clientCapabilities", Json::object()}};
        return message;
    }

    static Json entries(const Home &home)
    {
        return Json::parse(home.run({u"search"_s, u"Text"_s, u"--json"_s, u"--limit=200"_s}).out.toStdString());
    }

private slots:
    void refusesStrangersAndWritesNothing()
    {
        const Running server;
        QCOMPARE(server.address.adjusted(QUrl::RemovePort).toString(), u"http://127.0.0.1/mcp"_s);
        const QList<std::tuple<QByteArray, QByteArray, int>> cases{
            {"Authorization", "", 401},
            {"Authorization", "Bearer", 401},
            {"Authorization", "Bearer " + server.token.chopped(1), 401},
            {"Authorization", "Basic " + server.token, 401},
            {"Host", "evil.test", 403},
            {"Host", "localhost.evil.test", 403},
            {"Host", "", 403},
            {"Origin", "http://evil.test", 403},
            {"Origin", "null", 403},
            {"Origin", "http://127.0.0.1.evil.test", 403},
            {"MCP-Protocol-Version", "1999-01-01", 400},
            {"Content-Length", QByteArray::number(limits::MessageBytes + 1), 413},
            {"Padding", QByteArray(20'000, 'x'), 431},
            {"Daybook-Project", QByteArray(2'000, 'x'), 400}};
        for (const auto &[name, value, status] : cases) {
            Peer peer(server);
            peer.headers[name] = value;
            QVERIFY2(peer.ask(adding(u"No"_s)).status == status, name + ": " + value.left(40));
        }
        for (const auto &[line, status] :
             {std::pair("GET /mcp", 405), std::pair("DELETE /mcp", 405), std::pair("POST /", 404)}) {
            Peer peer(server);
            peer.line = line;
            QCOMPARE(peer.ask(adding(u"No"_s)).status, status);
        }
        Peer chunked(server);
        chunked.headers.insert({{"Content-Length", ""}, {"Transfer-Encoding", "chunked"}});
        chunked.send(QByteArray::number(limits::MessageBytes + 1, 16) + "\r\nx");
        QCOMPARE(chunked.receive().status, 413);
        QCOMPARE(entries(server).size(), 0);
    }

    void theTokenIsTheUsersAloneAndCanBeRenewed()
    {
        const Running server;
        QCOMPARE(server.token.size(), 64);
        QDirIterator file(server.path(u".local/state/daybook/tokens"_s), {u"????????????"_s}, QDir::Files);
        QVERIFY(isForThisUserAlone(file.next()));
        QVERIFY(readFile(file.filePath()).contains(server.token));

        Peer old(server);
        QCOMPARE(old.ask(request("ping")).status, 200);
        const QByteArray renewed = server.run({u"serve"_s, u"--renew-token"_s}).out.trimmed().toUtf8();
        QCOMPARE(old.ask(request("ping")).status, 401);
        Peer fresh(server);
        fresh.headers["Authorization"] = "bearer " + renewed;
        QCOMPARE(fresh.ask(request("ping")).status, 200);
        QVERIFY_CONTAINS(server.run({u"serve"_s, u"--http"_s, QString::number(server.address.port())}).err, u"in use");
    }

    void eachRequestHasItsOwnClientAndProject()
    {
        const Running server;
        QCOMPARE(server.run({u"capture"_s, u"off"_s, u"secret"_s}).exitCode, 0);
        const QByteArray head = Peer(server).ask(request("initialize", {{"clientInfo", {{"name", "n8n"}}}})).head;
        Peer peer(server);
        peer.headers["Mcp-Session-Id"] =
            QRegularExpression(u"session-id: (\\S+)"_s).match(QString::fromLatin1(head)).captured(1).toLatin1();
        QCOMPARE(peer.ask({{"jsonrpc", "2.0"}, {"method", "notifications/initialized"}}).status, 202);
        peer.line = "POST /mcp?project=%E5%BA%97+two";
        peer.ask(adding(u"Named"_s));
        QCOMPARE(entries(server)[0]["project"], "店 two");
        QVERIFY_CONTAINS(server.run({u"history"_s}).out, u"n8n");

        peer.line = "POST /mcp?project=secret";
        QCOMPARE(peer.ask(adding(u"Refused"_s, "journal_auto_capture")).json["result"]["isError"], true);
        peer.line = "POST /mcp";
        QCOMPARE(peer.ask(stateless(peer, adding(u"Nameless"_s))).status, 200);
        QVERIFY(textMember(entries(server)[0], "project").isEmpty());
        QCOMPARE(server.run({u"history"_s}).out.count(u"n8n"), 1);
    }

    void headersMustRepeatAStatelessRequest()
    {
        const Running server;
        Peer peer(server);
        for (const char *name : {"MCP-Protocol-Version", "Mcp-Method", "Mcp-Name"}) {
            for (const char *value : {"", "2025-11-25"}) {
                const Json message = stateless(peer, adding(u"No"_s));
                peer.headers[name] = value;
                const Answer answer = peer.ask(message);
                QCOMPARE(answer.status, 400);
                QCOMPARE(answer.json["error"]["code"], -32020);
            }
        }
        for (const char *method : {"initialize", "ping", "nothing"})
            QCOMPARE(peer.ask(stateless(peer, request(method))).status, 404);
        peer.send("{ broken"_ba);
        QCOMPARE(peer.receive().json["error"]["code"], -32700);
        QCOMPARE(entries(server).size(), 0);
    }

    void aStreamTellsOfChangesUntilItsTokenIsRenewed()
    {
        const Running server;
        Peer peer(server);
        const Json listen =
            request("subscriptions/listen", {{"notifications", {{"resourceSubscriptions", {"daybook://entry/1"}}}}});
        QVERIFY(peer.ask(stateless(peer, listen)).head.contains("text/event-stream"));
        QVERIFY(peer.paragraph().contains("acknowledged"));
        server.run({u"add"_s, u"First"_s});
        QVERIFY(
            peer.paragraph().contains("\"notifications/resources/updated\",\"params\":{\"uri\":\"daybook://entry/1\""));
        server.run({u"serve"_s, u"--renew-token"_s});
        QVERIFY(peer.socket.waitForDisconnected(WaitMs));
    }

    void manyClientsLoseNothing()
    {
        const Running server;
        std::list<Peer> peers;
        for (int number = 0; number < 50; ++number)
            peers.emplace_back(server).send(adding(u"Client %1"_s.arg(number)));
        qsizetype saved = 0;
        for (Peer &peer : peers)
            saved += dumpJson(peer.receive().json).find("entry created") != std::string::npos;
        QCOMPARE(saved, 50);
        QCOMPARE(entries(server).size(), 50);
    }

    void slowSendersAreDroppedAndTooManyAreTold()
    {
        Running server;
        std::list<Peer> slow;
        for (int number = 0; number < 128; ++number)
            slow.emplace_back(server).socket.write("POST /mcp HTTP/1.1\r\n");
        QCOMPARE(Peer(server).ask(request("ping")).status, 503);
        // A byte now and then does not keep a connection.
        QTcpSocket &dripping = slow.back().socket;
        for (int drop = 0; drop < 150 && dripping.state() == QTcpSocket::ConnectedState; ++drop) {
            dripping.write("a");
            QTest::qWait(200);
        }
        QCOMPARE(dripping.state(), QTcpSocket::UnconnectedState);
        QTRY_COMPARE_WITH_TIMEOUT(Peer(server).ask(request("ping")).status, 200, WaitMs);

        Peer idle(server);
        idle.ask(request("ping"));
        stop(server.process);
        QVERIFY(server.process.waitForFinished(WaitMs));
        QVERIFY(ThisSystem == System::Windows || server.process.exitCode() == 0);
    }
};

DAYBOOK_TEST(HttpTest);

} // namespace daybook::test

#include "HttpTest.moc"
