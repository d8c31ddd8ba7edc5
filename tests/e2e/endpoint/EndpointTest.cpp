#include "core/base/Limits.h"
#include "core/platform/LocalSocket.h"
#include "core/platform/Paths.h"
#include "core/wiring/WiredStore.h"
#include "tests/support/Privacy.h"
#include "tests/support/Program.h"

#include <QDir>
#include <QLocalServer>
#include <QLocalSocket>

using namespace daybook;
using namespace daybook::test;

namespace {

constexpr int SocketTimeoutMs = 30'000;

/// A running `daybook serve`.
struct Served
{
    explicit Served(const Home &home, const QStringList &options = {})
    {
        process.setReadChannel(QProcess::StandardError);
        home.start(process, QStringList{u"serve"_s} + options);
        while (!process.canReadLine() && process.waitForReadyRead(SocketTimeoutMs)) {
        }
        const QString line = QString::fromUtf8(process.readLine()).trimmed();
        if (!line.startsWith(u"Serving"))
            throw std::runtime_error(line.toStdString());
        path = line.section(u" on "_s, -1);
    }
    ~Served() { stop(); }

    void stop()
    {
        test::stop(process);
        process.waitForFinished(SocketTimeoutMs);
    }

    QProcess process;
    QString path;
};

/// A client that speaks MCP straight to the socket.
struct PlainClient
{
    explicit PlainClient(const QString &path)
    {
        socket.connectToServer(path);
        if (!socket.waitForConnected(SocketTimeoutMs))
            throw std::runtime_error(socket.errorString().toStdString());
    }

    void send(const QByteArray &bytes)
    {
        socket.write(bytes);
        while (socket.bytesToWrite() > 0 && socket.waitForBytesWritten(SocketTimeoutMs)) {
        }
    }

    Json receive()
    {
        while (!socket.canReadLine()) {
            if (!socket.waitForReadyRead(SocketTimeoutMs))
                throw std::runtime_error("No answer on the socket");
        }
        return Json::parse(socket.readLine().toStdString());
    }

    QLocalSocket socket;
};

QByteArray rpcLine(int id, const char *method, const Json &params = Json::object())
{
    const Json message{{"jsonrpc", "2.0"}, {"id", id}, {"method", method}, {"params", params}};
    return QByteArray::fromStdString(message.dump()) + '\n';
}

QByteArray addLine(int id, const QString &title)
{
    return rpcLine(id, "tools/call", {{"name", "journal_add"}, {"arguments", {{"title", title}, {"description", ""}}}});
}

QStringList relayArguments()
{
    return {u"mcp"_s, u"--socket"_s};
}

QStringList backupFiles(const Home &home)
{
    return QDir(paths::backupFolder(home.storePath())).entryList({u"*-daily.db"_s});
}

} // namespace

class EndpointTest : public QObject
{
    Q_OBJECT

private slots:
    void relaysToTheSameServer()
    {
        const Home home;
        const Served served(home);
        McpClient relayed(home, relayArguments());
        McpClient direct(home);
        QCOMPARE(relayed.initialize(), direct.initialize());
        QCOMPARE(relayed.request("tools/list"), direct.request("tools/list"));

        const QString body = u"Đà Nẵng ★ 日本語 "_s.repeated(10'000) + u"ENDMARK"_s;
        QVERIFY(!relayed.call("journal_add", {{"title", "Over the socket"}, {"description", body}}).isError);
        QVERIFY_CONTAINS(direct.call("journal_search", {{"query", "ENDMARK"}}).text, u"Over the socket"_s);
    }

    void detectsTheClientsProject_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("stdio") << QStringList{u"mcp"_s};
        QTest::newRow("relay") << relayArguments();
    }

    void detectsTheClientsProject()
    {
        QFETCH(QStringList, arguments);
        Home home;
        home.workingFolder = home.makeRepository(u"where-the-server-runs"_s);
        const Served served(home);

        home.workingFolder = home.makeRepository(u"tidepool"_s);
        McpClient byFolder(home, arguments);
        home.environment.insert(u"CLAUDE_PROJECT_DIR"_s, home.makeRepository(u"lantern"_s));
        McpClient byVariable(home, arguments);
        byFolder.call("journal_add", {{"title", "First"}, {"description", ""}});
        byVariable.call("journal_add", {{"title", "Second"}, {"description", ""}});

        QCOMPARE(entryIds(byFolder.call("journal_list_recent", {{"project", "tidepool"}}).text), QList<qint64>{1});
        QCOMPARE(entryIds(byFolder.call("journal_list_recent", {{"project", "lantern"}}).text), QList<qint64>{2});
    }

    void servesAPlainClientInItsOwnFolder()
    {
        const Home home;
        const Served served(home, {u"--socket"_s, u"~/new/folder/s"_s});
        QCOMPARE(served.path, LocalSocket::address(home.path(u"new/folder/s"_s)));

        const QString before = QDir::currentPath();
        const auto goBack = qScopeGuard([&] { QDir::setCurrent(before); });
        QDir::setCurrent(home.makeRepository(u"tidepool"_s));
        PlainClient client(served.path);
        const QByteArray lines = addLine(1, u"One"_s) + addLine(2, u"Two"_s);
        client.send(lines.left(20));
        client.send(lines.mid(20));
        QCOMPARE(client.receive()["id"], 1);
        QCOMPARE(client.receive()["id"], 2);

        McpClient relayed(home, relayArguments() << served.path);
        QCOMPARE(entryIds(relayed.call("journal_list_recent").text).size(), 2);
        NEEDS_UNIX("way to ask for another process's folder");
        QCOMPARE(entryIds(relayed.call("journal_list_recent", {{"project", "tidepool"}}).text).size(), 2);
    }

    void storesWhatManyClientsSendAtOnce()
    {
        const Home home;
        const Served served(home);
        std::list<PlainClient> clients;
        for (int client = 0; client < 8; ++client) {
            QByteArray lines;
            for (int id = 0; id < 10; ++id)
                lines += addLine(id, u"Entry %1 of %2"_s.arg(id).arg(client));
            clients.emplace_back(served.path).send(lines);
        }
        for (PlainClient &client : clients) {
            for (int id = 0; id < 10; ++id)
                QCOMPARE(client.receive()["id"], id);
        }
        QVERIFY_CONTAINS(McpClient(home).call("journal_stats").text, u"Total Entries: 80"_s);
    }

    void stalledClientsBlockNobody()
    {
        const Home home;
        Served served(home);
        PlainClient neverReads(served.path);
        neverReads.socket.write(rpcLine(1, "tools/list").repeated(500));
        neverReads.socket.flush();
        PlainClient neverFinishes(served.path);
        neverFinishes.send("{\"jsonrpc\":");

        QVERIFY(!McpClient(home, relayArguments()).call("note_add", {{"text", "Still served"}}).isError);
        served.stop();
        QCOMPARE(served.process.state(), QProcess::NotRunning);
        if (ThisSystem != System::Windows) // There it is killed.
            QCOMPARE(served.process.exitStatus(), QProcess::NormalExit);
    }

    void aClientThatWaitsForTheLockBlocksNobody()
    {
        const Home home;
        const Served served(home);
        McpClient reader(home, relayArguments());
        reader.call("journal_add", {{"title", "Earlier"}, {"description", ""}});

        const FakeClock clock;
        WiredStore other({.path = home.storePath(), .stateFolder = home.path(u"state"_s)}, clock);
        std::optional lock = must(other.database().lock());
        PlainClient writer(served.path);
        writer.send(addLine(1, u"Later"_s));
        QCOMPARE(entryIds(reader.call("journal_list_recent").text).size(), 1);
        QVERIFY(!writer.socket.waitForReadyRead(100));

        lock.reset();
        QVERIFY(!writer.receive()["result"].value("isError", false));
        QCOMPARE(entryIds(reader.call("journal_list_recent").text).size(), 2);
    }

    void survivesBadMessages()
    {
        const Home home;
        const Served served(home);
        PlainClient client(served.path);
        client.send(QByteArray(limits::MessageBytes + 1, 'x') + "\n\xff\xfe\n" + rpcLine(7, "ping"));
        QVERIFY(client.receive().contains("error"));
        QCOMPARE(client.receive()["error"]["code"], -32700);
        QCOMPARE(client.receive()["id"], 7);
    }

    void refusesOneClientTooManyUntilAnotherLeaves()
    {
        const Home home;
        const Served served(home);
        std::list<PlainClient> clients;
        for (int client = 0; client < 64; ++client)
            clients.emplace_back(served.path);
        QVERIFY_CONTAINS(textMember(PlainClient(served.path).receive()["error"], "message"), u"at most 64"_s);

        clients.pop_front();
        QTRY_VERIFY(home.run(relayArguments(), rpcLine(1, "ping")).out.contains(u"result"));
    }

    void answersEverythingBeforeTheRelayEnds()
    {
        const Home home;
        const Served served(home);
        const Finished finished = home.run(relayArguments(), addLine(1, u"One"_s) + addLine(2, u"Two"_s).trimmed());
        QCOMPARE(finished.exitCode, 0);
        QCOMPARE(finished.out.count(u'\n'), 2);
        QVERIFY_CONTAINS(finished.out, u"(ID: 2)"_s);
    }

    void saysWhenNothingListens()
    {
        const Home home;
        const Finished finished = home.run(relayArguments());
        QCOMPARE(finished.exitCode, 1);
        QCOMPARE(finished.out, QString());
        QVERIFY_CONTAINS(finished.err, u"Nothing is listening"_s);
        QVERIFY_CONTAINS(finished.err, u"daybook serve"_s);
    }

    void saysWhenTheServerGoesAway()
    {
        const Home home;
        Served served(home);
        McpClient client(home, relayArguments());
        client.initialize();
        served.stop();
        QVERIFY(!QFileInfo::exists(served.path));
        QVERIFY(client.process().waitForFinished(SocketTimeoutMs));
        QCOMPARE(client.process().exitCode(), 1);
        QVERIFY_CONTAINS(QString::fromUtf8(client.process().readAllStandardError()), u"closed the connection"_s);
    }

    void keepsTheSocketToThisUser()
    {
        NEEDS_UNIX("modes");
        const Home home;
        const Served served(home);
        QVERIFY(isForThisUserAlone(served.path));
        QVERIFY(isForThisUserAlone(QFileInfo(served.path).path()));
    }

    void servesEachStoreOnceAndRecoversFromACrash()
    {
        const Home home;
        Served first(home);
        QVERIFY_CONTAINS(home.run({u"serve"_s}).err, u"already serving"_s);
        QVERIFY(McpClient(home, relayArguments()).initialize().contains("result"));
        QVERIFY(Served(home, {u"--db"_s, home.path(u"other.db"_s)}).path != first.path);

        first.process.kill();
        first.process.waitForFinished();
        QVERIFY_CONTAINS(home.run(relayArguments()).err, u"Nothing is listening"_s);
        const Served second(home);
        QVERIFY(McpClient(home, relayArguments()).initialize().contains("result"));
    }

    void refusesAPathThatItCannotHave()
    {
        NEEDS_UNIX("sockets among its files");
        const Home home;
        const auto serveAt = [&](const QString &name) {
            return home.run({u"serve"_s, u"--socket"_s, home.path(name)});
        };
        writeFile(home.path(u"notes.txt"_s), "mine");
        QVERIFY_CONTAINS(serveAt(u"notes.txt"_s).err, u"not a socket"_s);
        QCOMPARE(readFile(home.path(u"notes.txt"_s)), "mine");

        QLocalServer other;
        QVERIFY(other.listen(home.path(u"taken"_s)));
        QVERIFY_CONTAINS(serveAt(u"taken"_s).err, u"Another program"_s);
        QVERIFY_CONTAINS(serveAt(QString(120, u'x')).err, u"at most 10"_s);
    }

    void backsUpOnlyOnceAToolIsUsed_data() { detectsTheClientsProject_data(); }

    void backsUpOnlyOnceAToolIsUsed()
    {
        QFETCH(QStringList, arguments);
        const Home home;
        QCOMPARE(home.run({u"mcp"_s}, rpcLine(1, "tools/list")).exitCode, 0);
        QVERIFY(!QFileInfo::exists(home.storePath()));

        const FakeClock clock;
        WiredStore store({.path = home.storePath(), .stateFolder = home.path(u"state"_s)}, clock);
        must(Records(store, Caller::window()).add(Kind::Entry, {.title = u"Worth keeping"_s}));
        const Served served(home);
        QCOMPARE(home.run(arguments, rpcLine(1, "tools/list")).exitCode, 0);
        QCOMPARE(backupFiles(home).size(), 0);

        McpClient client(home, arguments);
        client.call("journal_list_recent");
        QTRY_COMPARE_WITH_TIMEOUT(backupFiles(home).size(), 1, SocketTimeoutMs);
    }
};

DAYBOOK_TEST(EndpointTest);
#include "EndpointTest.moc"
