#include "core/doctor/RoundTrip.h"
#include "core/storage/Connection.h"
#include "core/wiring/WiredStore.h"
#include "tests/support/Program.h"

#include <QDir>

namespace daybook::test {

class DoctorTest : public QObject
{
    Q_OBJECT

    /// `level: text remedy` of each finding on a subject.
    static QString findingsOn(const Home &home, const QString &subject)
    {
        QStringList lines;
        for (const Json &finding : Json::parse(home.run({u"doctor"_s, u"--json"_s}).out.toStdString())) {
            if (textMember(finding, "subject") == subject)
                lines.append(u"%1: %2 %3"_s.arg(textMember(finding, "level"), textMember(finding, "text"),
                                                textMember(finding, "remedy")));
        }
        return lines.join(u'\n');
    }

    static void addEntry(const Home &home)
    {
        McpClient(home).call("journal_add", {{"title", "Kestrel"}, {"description", ""}});
    }

private slots:
    void aNewMachineHasNoProblemAndGetsNoStore()
    {
        const Home home;
        const Finished finished = home.run({u"doctor"_s});
        QCOMPARE(finished.exitCode, 0);
        QVERIFY_CONTAINS(finished.out, u"It answers, with");
        QVERIFY_CONTAINS(finished.out, u"daybook connect claude-code");
        QVERIFY(!QFile::exists(home.storePath()));
    }

    void aWorkingSetUpHasNoWarning()
    {
        const Home home;
        addEntry(home);
        home.run({u"connect"_s, u"cursor"_s});
        const Finished finished = home.run({u"doctor"_s});
        QCOMPARE(finished.exitCode, 0);
        QVERIFY_CONTAINS(finished.out, u"1 entry");
        QVERIFY2(!finished.out.contains(u"warning"), qPrintable(finished.out));
    }

    void aDeletedStoreIsOfferedItsBackup()
    {
        const Home home;
        addEntry(home);
        QCOMPARE(home.run({u"backup"_s}).exitCode, 0);
        QVERIFY(QFile::remove(home.storePath()));
        QVERIFY(findingsOn(home, u"Store"_s).startsWith(u"warning"));
        QVERIFY_CONTAINS(findingsOn(home, u"Store"_s), u"daybook restore "_s + home.storePath());

        home.run({u"add"_s, u"Written since"_s});
        const QString backup = findingsOn(home, u"Backups"_s).section(u"daybook import "_s, 1);
        QCOMPARE(home.run({u"import"_s, backup}).exitCode, 0);
        QVERIFY_CONTAINS(findingsOn(home, u"Store"_s), u"2 entries");
        QVERIFY(!findingsOn(home, u"Backups"_s).startsWith(u"warning"));
    }

    void aDamagedStoreIsOfferedItsBackup()
    {
        const Home home;
        addEntry(home);
        QCOMPARE(home.run({u"backup"_s}).exitCode, 0);
        writeFile(home.storePath(), QByteArray(8192, 'x'));
        QCOMPARE(home.run({u"doctor"_s}).exitCode, 1);
        QVERIFY_CONTAINS(findingsOn(home, u"Store"_s), u"daybook restore "_s + home.storePath());
        QVERIFY(findingsOn(home, u"MCP server"_s).startsWith(u"problem"));
    }

    void aBrokenIndexIsRepaired()
    {
        const Home home;
        addEntry(home);
        Connection(home.storePath()).execute("INSERT INTO search_index(search_index) VALUES('delete-all')");
        QVERIFY_CONTAINS(findingsOn(home, u"Search index"_s), u"--repair");
        QCOMPARE(home.run({u"doctor"_s, u"--repair"_s}).exitCode, 0);
        QCOMPARE(entryIds(McpClient(home).call("journal_search", {{"query", "kestrel"}}).text), QList<qint64>{1});
    }

    void adoptionIsNoOutsideWriteButALaterOneIs()
    {
        const Home home;
        writeFile(home.storePath(), readFile(fixture(u"samples/journal.db"_s)));
        QVERIFY(findingsOn(home, u"Other writers"_s).startsWith(u"ok"));
        Connection(home.storePath()).execute("INSERT INTO journal_entries(title, description) VALUES('a', 'b')");
        QVERIFY_CONTAINS(findingsOn(home, u"Other writers"_s), u"claude-journal-mcp");
    }

    void oldChangesWithoutABackupAreAWarning()
    {
        const Home home;
        FakeClock clock;
        clock.set(SystemClock().now() - 5 * 24h);
        WiredStore store({.path = home.storePath(), .stateFolder = home.path(u"state"_s)}, clock);
        must(Records(store, Caller::window()).add(Kind::Entry, {.title = u"Old"_s}));
        QVERIFY(findingsOn(home, u"Backups"_s).startsWith(u"warning"));
        home.run({u"backup"_s});
        QVERIFY(findingsOn(home, u"Backups"_s).startsWith(u"ok"));
    }

    void aFailedSyncIsShownWithItsCause()
    {
        const Home home;
        const QString remote = home.path(u"remote.git"_s);
        home.git(home.folder.path(), {u"init"_s, u"--bare"_s, remote});
        QCOMPARE(home.run({u"sync"_s, u"--remote"_s, remote}).exitCode, 0);
        QVERIFY(QDir(remote).removeRecursively());
        const QString cause = home.run({u"sync"_s}).err.simplified();
        QVERIFY(!cause.isEmpty());
        QVERIFY_CONTAINS(findingsOn(home, u"Sync"_s), cause.right(30));
    }

    void eachConnectionIsChecked()
    {
        const Home home;
        home.run({u"connect"_s, u"codex"_s, u"--db"_s, u"other.db"_s});
        writeFile(home.path(u".cursor/mcp.json"_s),
                  "{\"mcpServers\": {\"daybook\": {\"command\": \"/moved/daybook\"}}}");
        writeFile(home.path(u".gemini/settings.json"_s), "{ broken");
        writeFile(home.path(u".claude/settings.json"_s), "{\"enabledPlugins\": {\"daybook@daybook\": true}}");
        QVERIFY_CONTAINS(findingsOn(home, u"Codex"_s), u"warning: Uses another store");
        QVERIFY_CONTAINS(findingsOn(home, u"Cursor"_s), u"problem: Starts a program that is not there");
        QVERIFY_CONTAINS(findingsOn(home, u"Gemini CLI"_s), u"not valid JSON");
        QVERIFY_CONTAINS(findingsOn(home, u"Claude Code"_s), u"daybook connect claude-code");

        home.run({u"connect"_s, u"cursor"_s});
        QVERIFY(findingsOn(home, u"Cursor"_s).startsWith(u"ok"));
    }

    void hookFailuresAreShownUntilCleared()
    {
        const Home home;
        home.run({u"hook"_s}, "nonsense");
        QTRY_VERIFY(findingsOn(home, u"Hooks"_s).contains(u"did not hold an event"));
        home.run({u"doctor"_s, u"--repair"_s});
        QVERIFY(findingsOn(home, u"Hooks"_s).startsWith(u"ok"));
    }

    void aProgramThatIsNoServerFailsTheRoundTrip()
    {
        QVERIFY_FAILS(mcpRoundTrip({u"/missing/daybook"_s, {}}), u"does not start");
        NEEDS_UNIX("true or echo");
        QVERIFY_FAILS(mcpRoundTrip({u"true"_s, {}}), u"no answer");
        QVERIFY_FAILS(mcpRoundTrip({u"echo"_s, {}}), u"not valid JSON");
    }
};

DAYBOOK_TEST(DoctorTest);

} // namespace daybook::test

#include "DoctorTest.moc"
