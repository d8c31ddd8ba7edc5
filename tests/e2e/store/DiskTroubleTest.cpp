#include "tests/support/Program.h"

#include <QDir>

namespace daybook::test {

class DiskTroubleTest : public QObject
{
    Q_OBJECT

    /// Runs a shell script as a user who cannot write everywhere, as root can. `$0` is the program.
    static Finished runUnprivileged(const Home &home, const QString &script)
    {
        const QStringList shell{u"-c"_s, script, Home::program()};
        const bool isRoot = home.run({u"-u"_s}, {}, u"id"_s).out.trimmed() == u"0";
        return isRoot ? home.run(QStringList{u"--bounding-set=-all"_s, u"sh"_s} + shell, {}, u"setpriv"_s)
                      : home.run(shell, {}, u"sh"_s);
    }

    /// Runs a shell script that has a small disk of its own at `$HOME/disk`, with a store of two entries on it.
    static std::optional<Finished> runWithSmallDisk(const Home &home, const QString &script)
    {
        QDir().mkpath(home.path(u"disk"_s));
        const QString start = uR"(mount -t tmpfs -o size=4m tmpfs "$HOME/disk" || exit 77
            export JOURNAL_DB_PATH="$HOME/disk/journal.db"; cd "$HOME"
            "$0" add walrus >/dev/null; yes long | head -c 200000 | "$0" add long - >/dev/null
            fill() { cat /dev/zero >"$HOME/disk/filler" 2>/dev/null; true; }
            )"_s;
        const bool isRoot = home.run({u"-u"_s}, {}, u"id"_s).out.trimmed() == u"0";
        const Finished done = home.run({isRoot ? u"-m"_s : u"-rm"_s, u"sh"_s, u"-c"_s, start + script, Home::program()},
                                       {}, u"unshare"_s);
        return done.exitCode == 77 || done.err.startsWith(u"unshare:") ? std::nullopt : std::optional(done);
    }

private slots:
    void anEmptiedStoreIsNotStartedAfresh()
    {
        const Home home;
        home.run({u"add"_s, u"kept"_s});
        const QString backup = home.run({u"backup"_s}).out.trimmed();
        QVERIFY(QFile::resize(home.storePath(), 0));

        const Finished refused = home.run({u"add"_s, u"lost"_s});
        QCOMPARE(refused.exitCode, 1);
        QVERIFY_CONTAINS(refused.err, u"0 bytes");
        QVERIFY_CONTAINS(refused.err, u"daybook restore");
        QVERIFY_CONTAINS(McpClient(home).call("journal_list_recent").text, u"0 bytes");
        QVERIFY_CONTAINS(home.run({u"doctor"_s}).out, backup);
        QCOMPARE(QFileInfo(home.storePath()).size(), 0);

        QCOMPARE(home.run({u"restore"_s, backup}).exitCode, 0);
        QVERIFY_CONTAINS(home.run({u"search"_s, u"kept"_s}).out, u"[1]");
    }

    void anEmptyFileWithoutBackupsBecomesAStore()
    {
        const Home home;
        writeFile(home.storePath(), {});
        QCOMPARE(home.run({u"add"_s, u"first"_s}).exitCode, 0);
    }

    void writingWorksAgainAfterTheStoreWasReadOnly()
    {
        NEEDS_LINUX("unshare and setpriv");
        const Home home;
        const Finished done = runUnprivileged(home, uR"(store="$HOME/.claude/journal.db"
            "$0" add first; chmod 400 "$store"; "$0" search first; "$0" add refused
            touch "$store-shm" "$store-wal"; chmod 400 "$store-shm" "$store-wal"
            chmod 600 "$store"; "$0" add second && "$0" stats)"_s);
        QVERIFY_CONTAINS(done.out, u"[1] first");
        QVERIFY_CONTAINS(done.err, u"read-only");
        QVERIFY_CONTAINS(done.out, u"Total Entries: 2\n");
    }

    void aReadOnlyFileOfAnEarlierFormatIsStillRead_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("Daybook 0.1.0") << fixture(u"releases/0.1.0/journal.db"_s);
        QTest::newRow("claude-journal-mcp") << fixture(u"samples/journal.db"_s);
    }

    void aReadOnlyFileOfAnEarlierFormatIsStillRead()
    {
        NEEDS_LINUX("unshare and setpriv");
        QFETCH(QString, file);
        const Home home;
        writeFile(home.storePath(), readFile(file));
        const Finished done = runUnprivileged(home, uR"(chmod 400 "$HOME/.claude/journal.db"
            "$0" search matrix; "$0" export "$HOME/all.json"; "$0" add refused)"_s);
        QVERIFY_CONTAINS(done.out, u"[1] Set up CI");
        QVERIFY(readFile(home.path(u"all.json"_s)).contains("Set up CI"));
        QVERIFY_CONTAINS(done.err, u"read-only");
        QCOMPARE(readFile(home.storePath()), readFile(file));
    }

    void aStoreThatCannotBeWrittenIsStillRead_data()
    {
        QTest::addColumn<QString>("trouble");
        QTest::addColumn<QString>("cause");
        const QString killWriter = uR"(mkfifo in; "$0" mcp <in >out & exec 3>in
            echo '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"note_add","arguments":{"text":"x"}}}' >&3
            until test -s out; do sleep 0.05; done; "$0" add "second walrus"; kill -9 $!; wait; exec 3>&-;)"_s;
        QTest::newRow("full") << u"fill"_s << u"is full"_s;
        QTest::newRow("read-only") << u"mount -o remount,ro disk"_s << u"read-only"_s;
        QTest::newRow("read-only, with a WAL") << QString(killWriter + u"mount -o remount,ro disk"_s) << u"read-only"_s;
    }

    void aStoreThatCannotBeWrittenIsStillRead()
    {
        NEEDS_LINUX("unshare and setpriv");
        QFETCH(QString, trouble);
        QFETCH(QString, cause);
        const Home home;
        const auto done = runWithSmallDisk(home, trouble + uR"(
            "$0" search walrus >found; "$0" export all.json; "$0" export all.db; "$0" add refused)"_s);
        if (!done)
            QSKIP("This user may not mount a disk.");
        const qsizetype walruses = trouble.contains(u"second") ? 2 : 1;
        QCOMPARE(readFile(home.path(u"found"_s)).count("] "), walruses);
        QCOMPARE(readFile(home.path(u"all.json"_s)).count("walrus"), walruses);
        QCOMPARE(Connection(home.path(u"all.db"_s)).value("SELECT count(*) FROM journal_entries"), walruses + 1);
        QCOMPARE(done->exitCode, 1);
        QVERIFY_CONTAINS(done->err, cause);
    }

    void aFullDiskIsNamed_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("expected");
        QTest::newRow("JSON export") << u"export disk/all.json"_s
                                     << u"disk/all.json cannot be written: No space left"_s;
        QTest::newRow("Markdown export") << u"export disk/all.md"_s
                                         << u"disk/all.md cannot be written: No space left"_s;
        QTest::newRow("backup") << u"backup"_s << u"disk/journal.db.backups"_s;
        QTest::newRow("restore from another disk") << u"restore elsewhere.db"_s << u"disk/journal.db.backups"_s;
    }

    void aFullDiskIsNamed()
    {
        NEEDS_LINUX("unshare and setpriv");
        QFETCH(QString, command);
        QFETCH(QString, expected);
        const Home home;
        const auto done =
            runWithSmallDisk(home, uR"("$0" export elsewhere.db; fill; truncate -s -100k disk/filler; "$0" )"_s
                                       + command + uR"(; rm disk/filler; "$0" stats; find disk -name '*partial*')"_s);
        if (!done)
            QSKIP("This user may not mount a disk.");
        QVERIFY_CONTAINS(done->err, expected);
        QVERIFY_CONTAINS(done->out, u"Total Entries: 2\n");
        QVERIFY2(!done->out.contains(u"partial"), qPrintable(done->out));
    }
};

DAYBOOK_TEST(DiskTroubleTest);

} // namespace daybook::test

#include "DiskTroubleTest.moc"
