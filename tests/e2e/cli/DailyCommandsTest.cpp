#include "tests/support/Privacy.h"
#include "tests/support/Program.h"

namespace daybook::test {

class DailyCommandsTest : public QObject
{
    Q_OBJECT

    /// Runs a command line whose arguments are separated by `|`, and returns what it printed.
    static QString daybook(const Home &home, const char *line, const QByteArray &input = {})
    {
        const Finished finished = home.run(QString::fromUtf8(line).split(u'|'), input);
        return finished.exitCode == 0 ? finished.out : u"failed: "_s + finished.out + finished.err;
    }

    static Json json(const Home &home, const char *line) { return Json::parse(daybook(home, line).toStdString()); }

private slots:
    void choosesTheStore()
    {
        Home home;
        writeFile(home.path(u".config/daybook/daybook.conf"_s), "[store]\npath=~/set.db\n");
        daybook(home, "add|t");
        home.environment.insert(u"JOURNAL_DB_PATH"_s, u"~/new/j.db"_s);
        daybook(home, "add|t");
        daybook(home, "add|t|--db|given.db");
        for (const QString &path : {u"set.db"_s, u"new/j.db"_s, u"given.db"_s})
            QVERIFY(isForThisUserAlone(home.path(path)));
        QVERIFY(!QFile::exists(home.storePath()) && !QFile::exists(home.path(u"~"_s)));
    }

    void addsAndFinds()
    {
        Home home;
        home.workingFolder = home.makeRepository(u"shop"_s);
        const QByteArray body = QByteArray("word ").repeated(41'000) + "ENDMARK";
        QCOMPARE(daybook(home, "add|-t|a,b|Long one|-", body), u"Entry saved (ID: 1)\n"_s);
        const Json found = json(home, "search|--json|endmark|#b");
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0]["body"], body.toStdString());
        QCOMPARE(found[0]["project"], "shop");
        QVERIFY_CONTAINS(daybook(home, "recall|where is the endmark?"), u"ENDMARK");
        QCOMPARE(json(home, "recent|--json|-p|other").size(), 0);
        QCOMPARE(json(home, "stats|--json")["entries"], 1);
    }

    void argumentsStayText()
    {
        const Home home;
        daybook(home, "add|search|{}|-t|[x]");
        QCOMPARE(json(home, "search|search|--json")[0]["body"], "{}");
        daybook(home, "add|search --force|pattern");
        QCOMPARE(json(home, "search|--force|--json").size(), 1);
        QCOMPARE(json(home, "search|search|-pattern|--json|--limit=5")[0]["body"], "{}");
        daybook(home, "memory|add|[a,b]");
        daybook(home, "memory|add|[a,b]|list|-c|%1");
        QCOMPARE(daybook(home, "memory|list|[a,b]"), u"list: %1\n"_s);
    }

    void theStoreMayBeNamedFirst()
    {
        const Home home;
        daybook(home, "--db|search|add|push --force|flaky");
        QCOMPARE(json(home, "--db|search|search|--force|--json").size(), 1);
        QCOMPARE(json(home, "--db=search|search|push|-flaky|--json").size(), 0);
        QVERIFY_CONTAINS(daybook(home, "--db|search|recall|--force"), u"push --force");
        QVERIFY(!QFile::exists(home.storePath()));
    }

    void valuesAreTakenAsTyped()
    {
        Home home;
        home.workingFolder = home.makeRepository(u"shop"_s);
        const Json entry = json(home, "add|--project=|--private|--json|--|-Wall|--tag");
        QCOMPARE(entry["project"], "");
        QCOMPARE(entry["private"], true);
        QCOMPARE(entry["title"], "-Wall");
        QCOMPARE(entry["body"], "--tag");
        QCOMPARE(json(home, "add|list|- one|-tx|-p|-y|--json")["body"], "- one");
        for (int number = 1; number <= 10; ++number)
            daybook(home, "notes|add|i|++|j");
        QVERIFY_CONTAINS(daybook(home, "notes|-n1"), u"1. i ++ j");
        QVERIFY_CONTAINS(daybook(home, "notes|remove|010"), u"Note 10 is in the trash");
    }

    void textIsNeverSyntax_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("project");
        QTest::newRow("a|--|-b|--json|--") << u"a -b --json --"_s << QString();
        QTest::newRow("-p|--|a|--|-p") << u"a -p"_s << u"--"_s;
        QTest::newRow("--project=--json|-5|->|--5") << u"-5 -> --5"_s << u"--json"_s;
        QTest::newRow("-p--json|[a,b]|add|notes") << u"[a,b] add notes"_s << u"--json"_s;
        QTest::newRow("-p|++|--|--db=") << u"--db="_s << u"++"_s;
    }

    void textIsNeverSyntax()
    {
        QFETCH(QString, text);
        QFETCH(QString, project);
        const Home home;
        QCOMPARE(daybook(home, QByteArray("notes|add|").append(QTest::currentDataTag())), u"saved note 1\n"_s);
        const Json note = json(home, "notes|--all|--json")[0];
        QCOMPARE(note["body"], text.toStdString());
        QCOMPARE(note["project"], project.toStdString());
    }

    void aRefusalNamesItsCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("serach|x") << u"no subcommand \"serach\". Did you mean \"search\"?"_s;
        QTest::newRow("fly") << u"no subcommand \"fly\". Choose from:"_s;
        QTest::newRow("edit|1") << u"nothing to change"_s;
        QTest::newRow("conflicts|keep|1|mine") << u"Say which to keep"_s;
        QTest::newRow("memory|lisst") << u"`daybook memory` has no subcommand"_s;
        QTest::newRow("add|-Wall is on") << u"put -- before it"_s;
        QTest::newRow("notes|add|x|--privat") << u"no option \"--privat\""_s;
        QTest::newRow("add|t|-private") << u"no option \"-private\""_s;
        QTest::newRow("add|t|-p|--private") << u"-p needs a value"_s;
        QTest::newRow("add|t|b|--|--db|other.db") << u"\"--db\" was not expected"_s;
        QTest::newRow("--db=|recent") << u"--db is empty"_s;
        QTest::newRow("memroy|add|x") << u"Did you mean \"memory\"?"_s;
        QTest::newRow("add|t|--db|") << u"--db is empty"_s;
        QTest::newRow("add") << u"title is required. See `daybook add --help`"_s;
        QTest::newRow("remove|0x2") << u"id must be a whole number"_s;
        QTest::newRow("recent|-n|0") << u"--limit must be a whole number from 1 to"_s;
    }

    void aRefusalNamesItsCause()
    {
        QFETCH(QString, cause);
        const Home home;
        const QString output = daybook(home, QTest::currentDataTag());
        QVERIFY2(output.startsWith(u"failed: daybook: ") && output.contains(cause), qPrintable(output));
        QVERIFY(!QFile::exists(home.storePath()));
    }

    void outputThatIsLostIsAFailure()
    {
        NEEDS_LINUX("/dev/full");
        const Finished full = Home().run({u"-c"_s, u"\"$0\" stats --json >/dev/full"_s, Home::program()}, {}, u"sh"_s);
        QCOMPARE(full.exitCode, 1);
        QVERIFY_CONTAINS(full.err, u"could not be written");
    }

    void storedTextCannotDriveTheTerminal()
    {
        const Home home;
        daybook(home, "add|a\x1b]0;owned\a|b\x1b[2J\u009b\r");
        for (const char *line : {"recent", "show|1", "history", "history|1", "recent|--json"}) {
            const QString output = daybook(home, line);
            QVERIFY_CONTAINS(output, u"owned");
            QVERIFY(std::ranges::none_of(
                output, [](QChar unit) { return unit.category() == QChar::Other_Control && unit != u'\n'; }));
        }
    }

    void helpIsAlsoAWord()
    {
        const Home home;
        QVERIFY_CONTAINS(daybook(home, "help"), u"recall");
        QCOMPARE(daybook(home, "help|memory|add"), daybook(home, "memory|add|--help"));
    }

    void editsAnEntryAndShowsWhatChanged()
    {
        const Home home;
        daybook(home, "add|Port|It is 80.|-t|net|-p|shop");
        QVERIFY_CONTAINS(daybook(home, "edit|1|--description|-|-t|", "It is 443.\nAlways."), u"daybook undo 2");
        const QString change = daybook(home, "history|2");
        QVERIFY_CONTAINS(change.section(u'\n', 0, 0), u", Command line");
        QCOMPARE(change.section(u'\n', 2),
                 u"entry 1: Port\n  Text\n    - It is 80.\n    + It is 443.\n    + Always.\n  Tags\n    - net\n"_s);
        QCOMPARE(json(home, "show|1|--json")["project"], "shop");
    }

    void pointsToWhereARecordIs()
    {
        const Home home;
        daybook(home, "memory|add|shop");
        daybook(home, "memory|add|shop|database|-c|Postgres");
        QVERIFY_CONTAINS(daybook(home, "memory|show|shop/database"), u"as in [\"shop\", \"database\"]");
        QVERIFY_CONTAINS(home.run({u"search"_s, u"postgres"_s}).err, u"A memory has all the keywords");
        QVERIFY_CONTAINS(McpClient(home).call("journal_search", {{"query", "postgres"}}).text, u"recall searches");
        daybook(home, "memory|remove|shop|database");
        QVERIFY_CONTAINS(daybook(home, "trash"), u"memory 2: shop › database (removed");

        daybook(home, "add|open");
        daybook(home, "add|diary|--private");
        daybook(home, "remove|1");
        daybook(home, "remove|2|--private");
        QVERIFY_CONTAINS(daybook(home, "show|1"), u"in the trash");
        QCOMPARE(daybook(home, "show|2"), daybook(home, "show|3").replace(u'3', u'2'));
    }

    void undoesRestoresAndPurges()
    {
        const Home home;
        daybook(home, "memory|add|fact|-c|right");
        QVERIFY_CONTAINS(daybook(home, "memory|edit|fact|-c|wrong"), u"daybook undo 2");
        QCOMPARE(json(home, "history|2|--json")[0]["before"]["body"], "right");
        daybook(home, "undo|2");
        QCOMPARE(json(home, "memory|show|fact|--json")["body"], "right");

        daybook(home, "notes|add|buy|milk");
        daybook(home, "notes|remove|1");
        QVERIFY_CONTAINS(daybook(home, "trash"), u"note 1: buy milk");
        daybook(home, "trash|restore|note|1");
        QVERIFY_CONTAINS(daybook(home, "notes"), u"1. buy milk");

        const QString backup = daybook(home, "backup");
        daybook(home, "memory|remove|fact");
        QVERIFY_CONTAINS(daybook(home, "trash|purge|memory|1"), u"failed: daybook: Nothing was purged");
        QVERIFY_CONTAINS(daybook(home, "trash|purge|memory|1|--yes"), backup);
        QCOMPARE(json(home, "trash|--json").size(), 0);
    }

    void errorsGoToStderr()
    {
        const Home home;
        for (const char *line :
             {"add", "add| ", "add|t|--date|soon", "recent|--limit|0", "recent|--limit|1000000000000", "undo|7",
              "memory|show|nothing", "trash|restore|thing|1", "nonsense", "recent|--db|."}) {
            const Finished finished = home.run(QString::fromUtf8(line).split(u'|'));
            QVERIFY2(finished.exitCode == 1 && finished.out.isEmpty() && !finished.err.isEmpty(), line);
        }
        QVERIFY_CONTAINS(daybook(home, "add|t|-", "\xff"), u"not UTF-8");
    }
};

DAYBOOK_TEST(DailyCommandsTest);

} // namespace daybook::test

#include "DailyCommandsTest.moc"
