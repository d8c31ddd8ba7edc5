#include "tests/support/Program.h"

#include <QDir>

namespace daybook::test {

class DurabilityTest : public QObject
{
    Q_OBJECT

    static QByteArray addLine(McpClient &client, const std::string &title)
    {
        return client.requestLine(
            "tools/call", {{"name", "journal_add"}, {"arguments", {{"title", title}, {"description", "text"}}}});
    }

    static bool succeeded(const Json &response)
    {
        return response.contains("result") && !response["result"].contains("isError");
    }

    static QString integrity(const Home &home)
    {
        return Connection(home.storePath()).value<QString>("PRAGMA integrity_check").value_or(QString());
    }

private slots:
    void eightServersLoseNothing()
    {
        const Home home; // They also race to create the file.
        std::vector<std::unique_ptr<McpClient>> clients(8);
        for (auto &client : clients)
            client = std::make_unique<McpClient>(home);
        int made = 0;
        for (const auto &client : clients) {
            QByteArray lines;
            for (int number = 0; number < 50; ++number) {
                const std::string name = "record " + std::to_string(++made);
                lines += addLine(*client, name);
                lines += client->requestLine(
                    "tools/call",
                    {{"name", "add_memory"}, {"arguments", {{"position", Json::array()}, {"description", name}}}});
            }
            client->send(lines);
        }
        for (const auto &client : clients) {
            for (int reply = 0; reply < 100; ++reply) {
                const Json response = client->receive();
                QVERIFY2(succeeded(response), response.dump().c_str());
            }
        }
        QVERIFY_CONTAINS(home.run({u"stats"_s}).out, u"Total Entries: 400\nMemories: 400");
        QCOMPARE(entryIds(clients[0]->call("journal_search", {{"query", "record"}, {"limit", 999}}).text).size(), 400);
        QCOMPARE(integrity(home), u"ok"_s);
    }

    void programsThatStartTogetherMakeOneSchema_data()
    {
        QTest::addColumn<bool>("adopts");
        QTest::newRow("no file") << false;
        QTest::newRow("claude-journal-mcp's file") << true;
    }

    void programsThatStartTogetherMakeOneSchema()
    {
        QFETCH(bool, adopts);
        for (int round = 0; round < 4; ++round) {
            const Home home;
            if (adopts)
                writeFile(home.storePath(), readFile(fixture(u"samples/journal.db"_s)));
            std::array<QProcess, 8> programs;
            for (int number = 0; QProcess & program : programs)
                home.start(program,
                           ++number % 2 ? QStringList{u"add"_s, u"entry %1"_s.arg(number)} : QStringList{u"stats"_s});
            for (QProcess &program : programs) {
                program.waitForFinished(60'000);
                QCOMPARE(program.readAllStandardError(), QByteArray());
                QCOMPARE(program.exitCode(), 0);
            }
            QVERIFY_CONTAINS(home.run({u"stats"_s}).out, adopts ? u"Total Entries: 29\n"_s : u"Total Entries: 4\n"_s);
            QCOMPARE(QDir(home.storePath() + u".backups"_s).entryList(QDir::Files).size(), adopts ? 1 : 0);
        }
    }

    void anAddWaitsForAnotherWriter()
    {
        const Home home;
        McpClient client(home);
        client.call("journal_stats");
        Connection other(home.storePath());
        other.execute("BEGIN IMMEDIATE");
        client.send(addLine(client, "patient"));
        QVERIFY(!client.process().waitForReadyRead(2'000));
        other.execute("COMMIT");
        QVERIFY(succeeded(client.receive()));
    }

    void aKilledServerKeepsEveryAcknowledgedWrite()
    {
        const Home home;
        QStringList acknowledged;
        for (int round = 0; round < 8; ++round) {
            McpClient client(home);
            const auto title = [round](int number) { return u"write %1.%2"_s.arg(round).arg(number); };
            QByteArray lines;
            for (int number = 1; number <= 300; ++number)
                lines += addLine(client, title(number).toStdString());
            client.send(lines);
            for (int reply = 0; reply <= 3 * round; ++reply)
                acknowledged.append(title(client.receive()["id"].get<int>()));
            client.process().kill();
            QVERIFY(client.process().waitForFinished());
            while (client.process().canReadLine())
                acknowledged.append(title(client.receive()["id"].get<int>()));
        }
        QVERIFY(acknowledged.size() < 2'400);
        QCOMPARE(integrity(home), u"ok"_s);
        const QString found = home.run({u"search"_s, u"write"_s, u"--limit=9999"_s}).out;
        for (const QString &title : std::as_const(acknowledged))
            QVERIFY2(found.contains(title + u'\n'), qPrintable(title));
    }

    void aDamagedStoreIsAnErrorUntilItIsRestored()
    {
        const Home home;
        home.run({u"add"_s, u"kept"_s});
        const QString backup = home.run({u"backup"_s}).out.trimmed();
        const QByteArray damaged = readFile(home.storePath()).replace(0, 6, "broken");
        writeFile(home.storePath(), damaged);

        McpClient client(home);
        const ToolReply refused = client.call("journal_add", {{"title", "t"}, {"description", ""}});
        QVERIFY(refused.isError);
        QVERIFY_CONTAINS(refused.text, u"daybook restore");
        QCOMPARE(readFile(home.storePath()), damaged);
        QVERIFY_CONTAINS(home.run({u"restore"_s}).out, backup);
        QVERIFY_CONTAINS(home.run({u"restore"_s, backup}).out, u"is kept as");
        QVERIFY_CONTAINS(client.call("journal_list_recent").text, u"**[1]** kept");
    }

    void aRestoreIsSafeBesideRunningServers()
    {
        const Home home;
        McpClient client(home);
        client.call("journal_add", {{"title", "early"}, {"description", ""}});
        const QString backup = home.run({u"backup"_s}).out.trimmed();
        QByteArray lines;
        for (int number = 0; number < 200; ++number)
            lines += addLine(client, "write " + std::to_string(number));
        client.send(lines);
        QVERIFY(succeeded(client.receive()));
        QCOMPARE(home.run({u"restore"_s, backup}).exitCode, 0);
        for (int number = 1; number < 200; ++number)
            QVERIFY(succeeded(client.receive()));

        // Each write is either in the store or in the file that it replaced.
        const QFileInfoList kept = QDir(home.storePath() + u".backups"_s).entryInfoList({u"*-before-restore.db"_s});
        const auto writesIn = [](const QString &path) {
            return Connection(path).value("SELECT count(*) FROM journal_entries WHERE title LIKE 'write%'").value();
        };
        QCOMPARE(writesIn(home.storePath()) + writesIn(kept.value(0).filePath()), 200);
        QCOMPARE(integrity(home), u"ok"_s);
    }

    void aFullDiskIsAClearError()
    {
        NEEDS_UNIX("sh");
        const Home home;
        home.run({u"add"_s, u"kept"_s});
        home.run({u"backup"_s});
        const QString script = u"trap '' XFSZ; ulimit -f 700; exec \"$0\" add big -"_s;
        const Finished full = home.run({u"-c"_s, script, Home::program()}, QByteArray(900'000, 'x'), u"sh"_s);
        QCOMPARE(full.exitCode, 1);
        QVERIFY_CONTAINS(full.err, u"is full");
        QVERIFY_CONTAINS(full.err, u"There are backups");
        QVERIFY_CONTAINS(home.run({u"stats"_s}).out, u"Total Entries: 1\n");
        QCOMPARE(integrity(home), u"ok"_s);
    }

    void aReadOnlyFolderIsAClearError()
    {
        NEEDS_UNIX("modes");
        const Home home;
        home.run({u"add"_s, u"kept"_s});
        const QByteArray before = readFile(home.storePath());
        QFile folder(home.path(u".claude"_s));
        QVERIFY(folder.setPermissions(QFile::ReadOwner | QFile::ExeOwner));
        // Root may write anywhere, unless it gives that up.
        const QStringList add{Home::program(), u"add"_s, u"refused"_s};
        const Finished refused = home.run({u"-u"_s}, {}, u"id"_s).out.trimmed() == u"0"
                                     ? home.run(QStringList{u"--bounding-set=-all"_s} + add, {}, u"setpriv"_s)
                                     : home.run(add.mid(1));
        QVERIFY(folder.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        QCOMPARE(refused.exitCode, 1);
        QVERIFY_CONTAINS(refused.err, u"read-only");
        QCOMPARE(readFile(home.storePath()), before);
    }
};

DAYBOOK_TEST(DurabilityTest);

} // namespace daybook::test

#include "DurabilityTest.moc"
