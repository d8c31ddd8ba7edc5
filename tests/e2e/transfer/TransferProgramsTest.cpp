#include "core/storage/Connection.h"
#include "tests/support/Program.h"

#include <QDir>

using namespace daybook;
using namespace daybook::test;

class TransferProgramsTest : public QObject
{
    Q_OBJECT

    static constexpr int LargeCount = 3'000;

    /// Large enough to overflow SQLite's page cache, so that the import is on the disk long before it commits.
    static QString writeLargeTable(const Home &home)
    {
        QByteArray table = "date,title,body\n";
        for (int row = 0; row < LargeCount; ++row)
            table += "2025-01-01,Row " + QByteArray::number(row) + ',' + "longish "_ba.repeated(400) + "end\n";
        writeFile(home.path(u"large.csv"_s), table);
        return home.path(u"large.csv"_s);
    }

    static bool waitUntilWriting(const Home &home)
    {
        return QTest::qWaitFor([&] { return QFileInfo(home.storePath() + u"-wal"_s).size() > 1'000'000; }, 60'000);
    }

    static qint64 soundEntryCount(const Home &home)
    {
        Connection sql(home.storePath());
        const bool isSound = sql.value<QString>("PRAGMA integrity_check") == u"ok"_s;
        return isSound ? sql.value("SELECT count(*) FROM records WHERE kind = 0").value_or(0) : -1;
    }

private slots:
    void readsANamedEncodingAndTheSystemsMonths()
    {
        Home home;
        home.environment.insert(u"LC_ALL"_s, u"de_DE.UTF-8"_s);
        const QString path = home.path(u"dos.csv"_s);
        writeFile(path, "date,title\n\"Montag, 3. M\x84rz 2025 12:00 UTC\",Pr\x81"
                        "fung\n");
        QVERIFY_CONTAINS(home.run({u"import"_s, path, u"--encoding"_s, u"dos"_s}).err,
                         u"not the name of an encoding"_s);
        QVERIFY_CONTAINS(home.run({u"import"_s, path, u"--encoding"_s, u"cp850"_s}).out, u"read as cp850"_s);
        QCOMPARE(Connection(home.storePath()).column<QString>("SELECT created_at || ' ' || title FROM journal_entries"),
                 QStringList{u"2025-03-03 12:00:00 Prüfung"_s});
    }

    void toolsReplyAsTheirOriginalsDo()
    {
        const Home home;
        writeFile(home.path(u"src.db"_s), readFile(fixture(u"samples/journal.db"_s)));
        McpClient client(home);
        client.initialize();
        QVERIFY_CONTAINS(client.call("journal_import", {{"file_path", "~/src.db"}, {"dry_run", true}}).text,
                         u"Would import 25"_s);
        const ToolReply first = client.call("journal_import", {{"file_path", "~/src.db"}});
        QCOMPARE(first.text.section(u'\n', 0, 0), u"✅ Imported 25 new entries from ~/src.db"_s);
        QVERIFY_CONTAINS(client.call("journal_import", {{"file_path", "~/src.db"}}).text, u"Imported 0 new entries"_s);

        for (int round = 0; round < 2; ++round) {
            const QString reply = client.call("journal_export").text;
            const QString path =
                QRegularExpression(u"^✅ Exported journal to ((?:.:)?/.*/journal_export_\\d{8}_\\d{6}.*\\.db)\n"_s)
                    .match(reply)
                    .captured(1);
            QVERIFY2(QFile::exists(path), qPrintable(reply));
            QVERIFY(client.call("journal_export", {{"file_path", path}}).isError);
        }
        QVERIFY(client.call("journal_export", {{"file_path", home.storePath()}}).isError);
        QVERIFY(client.call("journal_import", {{"file_path", "~/none.db"}}).isError);

        const QString change = QRegularExpression(u"(\\d+)\\D*$"_s).match(first.text).captured(1);
        QVERIFY(!client.call("undo", {{"change_id", change}}).isError);
        QVERIFY_CONTAINS(client.call("journal_stats").text, u"Total Entries: 0"_s);
    }

    void privateRecordsLeaveOnlyWhenThePersonSaysSo()
    {
        const Home home;
        QCOMPARE(home.run({u"import"_s, fixture(u"transfer/daybook-1.json"_s)}).exitCode, 0);
        McpClient client(home);
        client.initialize();
        QVERIFY_CONTAINS(client.call("journal_export", {{"file_path", "~/agent.db"}}).text,
                         u"1 entry, 1 memory and 1 note"_s);
        QCOMPARE(home.run({u"export"_s, u"~/plain.db"_s}).exitCode, 0);
        QVERIFY_CONTAINS(home.run({u"export"_s, u"~/all.db"_s, u"--private"_s}).out, u"includes 1 private record"_s);
        QVERIFY(!readFile(home.path(u"agent.db"_s)).contains("Oat milk"));
        QVERIFY(!readFile(home.path(u"plain.db"_s)).contains("Oat milk"));
        QVERIFY(readFile(home.path(u"all.db"_s)).contains("Oat milk"));
    }

    void commandsPreviewAskAndRefuse()
    {
        const Home home;
        const QString table = home.path(u"log.csv"_s);
        writeFile(table, "date,title,project\n03/04/2025,One,a\n05/04/2025,Two,b\nnever,Three,a\n");
        const Finished unclear = home.run({u"import"_s, table});
        QCOMPARE(unclear.exitCode, 1);
        QVERIFY_CONTAINS(unclear.err, u"--day-first"_s);
        const QString preview = home.run({u"import"_s, table, u"--day-first"_s, u"--dry-run"_s}).out;
        QVERIFY_CONTAINS(preview, u"Would import 2 new entries"_s);
        QVERIFY_CONTAINS(preview, u"- New entry: One\n- New entry: Two\n"_s);
        QVERIFY_CONTAINS(preview, u"line 4"_s);
        const Json done =
            must(parseJson(home.run({u"import"_s, table, u"--day-first"_s, u"--json"_s}).out.toStdString()));
        QCOMPARE(done["added"]["entries"].get<int>(), 2);

        const QString report = home.path(u"report.md"_s);
        QVERIFY_CONTAINS(home.run({u"export"_s, report, u"--when"_s, u"april 2025"_s, u"-p"_s, u"a"_s}).out,
                         u"Exported 1 entry"_s);
        QVERIFY_CONTAINS(home.run({u"export"_s, report}).err, u"To replace it, add --force."_s);
        QVERIFY(!readFile(report).contains("Two"));
        QCOMPARE(home.run({u"export"_s, report, u"--force"_s, u"--entries"_s, u"2"_s}).exitCode, 0);
        QVERIFY(readFile(report).contains("Two") && !readFile(report).contains("One"));
    }

    void anUnknownProjectIsNotExported()
    {
        const Home home;
        QCOMPARE(home.run({u"add"_s, u"One"_s, u"-p"_s, u"shop"_s}).exitCode, 0);
        const QString path = home.path(u"out.json"_s);
        const Finished unknown = home.run({u"export"_s, path, u"-p"_s, u"nope"_s});
        QCOMPARE(unknown.exitCode, 1);
        QVERIFY_CONTAINS(unknown.err, u"There is no project \"nope\"."_s);
        QVERIFY_CONTAINS(home.run({u"export"_s, path, u"-p"_s, u"shpo"_s}).err, u"Did you mean \"shop\"?"_s);
        QVERIFY(!QFile::exists(path));
        QVERIFY(!home.run({u"export"_s, home.storePath()}).err.contains(u"--force"));
    }

    void backupsAreListedWithWhatTheyHold()
    {
        const Home home;
        QCOMPARE(home.run({u"import"_s, fixture(u"transfer/daybook-1.json"_s)}).exitCode, 0);
        const QString backup = home.run({u"backup"_s}).out.trimmed();
        QVERIFY_CONTAINS(home.run({u"restore"_s}).out, u"1 entry, 1 memory and 1 note"_s);
        const Json all = must(parseJson(home.run({u"restore"_s, u"--private"_s, u"--json"_s}).out.toStdString()));
        const Json &records = all.at(0).at("records");
        QCOMPARE(records["entries"].get<int>() + records["memories"].get<int>() + records["notes"].get<int>(), 4);
        writeFile(backup, QByteArray(4096, 'x'));
        QVERIFY_CONTAINS(home.run({u"restore"_s}).out, u"cannot be read"_s);
    }

    void theListOfSourcesSaysWhatIsHereAlready()
    {
        const Home home;
        const QString notes = home.path(u".claude/plugins/store/notes-tool_a.json"_s);
        writeFile(notes, readFile(fixture(u"samples/notes-tool.json"_s)));
        QVERIFY_CONTAINS(home.run({u"import"_s}).out, notes + u'\n');
        QVERIFY(!QFile::exists(home.storePath()));

        writeFile(home.storePath(), readFile(fixture(u"samples/journal.db"_s)));
        QCOMPARE(home.run({u"import"_s, notes}).exitCode, 0);
        const QString list = home.run({u"import"_s}).out;
        QVERIFY_CONTAINS(list, notes + u"  (imported already)"_s);
        QVERIFY_CONTAINS(list, u"claude-journal-mcp's journal needs no import"_s);
    }

    void findsOtherToolsFiles()
    {
        const Home home;
        QVERIFY_CONTAINS(home.run({u"import"_s}).out, u"No other tool"_s);
        const QStringList files{
            u".claude/plugins/store/notes-tool_a.json"_s, u"servers/h/memories.json"_s,   u"graph.jsonl"_s,
            u".claude/projects/-code-app/memory/a.md"_s,  u".claude-mem/claude-mem.db"_s, u"diary/work.txt"_s};
        for (const QString &file : files)
            writeFile(home.path(file), "x");
        const Json servers{{"a", {{"cwd", home.path(u"servers/h"_s)}}},
                           {"b", {{"env", {{"MEMORY_FILE_PATH", "~/graph.jsonl"}}}}}};
        writeFile(home.path(u".claude.json"_s), QByteArray::fromStdString(dumpJson({{"mcpServers", servers}})));
        writeFile(home.path(u".config/jrnl/jrnl.yaml"_s), "journals:\n  work:\n    journal: ~/diary/work.txt\n");
        QCOMPARE(home.run({u"add"_s, u"The store is no source"_s}).exitCode, 0);

        QStringList tools;
        for (const Json &source : must(parseJson(home.run({u"import"_s, u"--json"_s}).out.toStdString())))
            tools << textMember(source, "tool");
        QCOMPARE(tools.join(u','), u"notes-tool,h-memory-mcp-server,server-memory,Claude Code,claude-mem,jrnl"_s);
    }

    void aKilledImportLeavesTheStoreAsItWas()
    {
        const Home home;
        QCOMPARE(home.run({u"add"_s, u"Before"_s}).exitCode, 0);
        QProcess import;
        home.start(import, {u"import"_s, writeLargeTable(home)});
        QVERIFY(waitUntilWriting(home));
        import.kill();
        QVERIFY(import.waitForFinished());
        QVERIFY_CONTAINS(home.run({u"stats"_s}).out, u"Total Entries: 1\n"_s);
        QCOMPARE(home.run({u"add"_s, u"After"_s}).exitCode, 0);
        QCOMPARE(soundEntryCount(home), 2);
    }

    void aFullDiskLeavesEverythingAsItWas()
    {
        NEEDS_UNIX("sh");
        const Home home;
        QCOMPARE(home.run({u"import"_s, fixture(u"samples/journal.db"_s)}).exitCode, 0);
        // A limit on the size of files makes writes fail as a full disk does.
        const auto runWithLimit = [&](const char *blocks, const QStringList &arguments) {
            const QString script = u"trap '' XFSZ; ulimit -f %1; exec \"$@\""_s.arg(QLatin1StringView(blocks));
            return home.run(QStringList{u"-c"_s, script, u"sh"_s, Home::program()} + arguments, {}, u"/bin/sh"_s);
        };
        QVERIFY_CONTAINS(runWithLimit("2000", {u"import"_s, writeLargeTable(home)}).err, u"full"_s);
        QCOMPARE(soundEntryCount(home), 25);

        QCOMPARE(home.run({u"add"_s, u"Long"_s, u"word "_s.repeated(20'000)}).exitCode, 0);
        for (const QString &name : {u"a.db"_s, u"a.json"_s, u"folder"_s}) {
            QCOMPARE(runWithLimit("100", {u"export"_s, home.path(u"out/"_s + name)}).exitCode, 1);
            QVERIFY(QDir(home.path(u"out"_s)).exists());
            QCOMPARE(QDir(home.path(u"out"_s)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                     QStringList());
        }
    }

    void writesBesideAnImportWaitOrAreRefused()
    {
        const Home home;
        McpClient client(home);
        client.initialize();
        QVERIFY(!client.call("journal_add", {{"title", "Before"}, {"description", ""}}).isError);
        QProcess import;
        home.start(import, {u"import"_s, writeLargeTable(home)});
        QVERIFY(waitUntilWriting(home));

        int acknowledged = 1;
        for (int i = 0; i < 3; ++i) {
            const ToolReply reply =
                client.call("journal_add", {{"title", "Beside " + std::to_string(i)}, {"description", ""}});
            QVERIFY2(!reply.isError || reply.text.contains(u"busy"), qPrintable(reply.text));
            acknowledged += reply.isError ? 0 : 1;
        }
        QTRY_COMPARE_WITH_TIMEOUT(import.state(), QProcess::NotRunning, 120'000);
        QCOMPARE(import.exitCode(), 0);
        QCOMPARE(soundEntryCount(home), LargeCount + acknowledged);
    }
};

DAYBOOK_TEST(TransferProgramsTest);
#include "TransferProgramsTest.moc"
