#include "core/records/FieldText.h"
#include "core/search/Search.h"
#include "core/time/TimeText.h"
#include "tests/core/transfer/TransferStore.h"

#include <QDir>

using namespace daybook;
using namespace daybook::test;

class ReadersTest : public QObject
{
    Q_OBJECT

private slots:
    void claudeJournalReadsAsAdoptionDoes()
    {
        TransferStore adopted;
        adopted.startFrom(fixture(u"samples/journal.db"_s));
        TransferStore imported;
        imported.clock.setZone("Asia/Tokyo");
        const QByteArray before = readFile(fixture(u"samples/journal.db"_s));
        QCOMPARE(imported.importFile(fixture(u"samples/journal.db"_s)).added, Tally{.entries = 25});
        QCOMPARE(readFile(fixture(u"samples/journal.db"_s)), before);

        const QList<Record> expected = adopted.all(Kind::Entry);
        const QList<Record> actual = imported.all(Kind::Entry);
        QCOMPARE(actual.size(), expected.size());
        for (qsizetype i = 0; i < actual.size(); ++i) {
            QVERIFY2(actual[i].content() == expected[i].content(), qPrintable(expected[i].title));
            QCOMPARE(actual[i].uid, expected[i].uid);
        }
        QCOMPARE(adopted.importFile(fixture(u"samples/journal.db"_s)).known, 25);
    }

    void hMemoryKeepsEveryField()
    {
        TransferStore t;
        t.clock.setZone("Asia/Tokyo");
        t.importFile(fixture(u"samples/memories.json"_s));
        qsizetype count = 0;
        const std::function<void(const Json &, const Position &)> compare = [&](const Json &parent,
                                                                                const Position &above) {
            for (const Json &node : parent["children"]) {
                const Position position = above + Position{textMember(node, "description")};
                const MemoryNode memory = t.memory(position);
                const auto local = [&](std::optional<Instant> time) {
                    return time ? localIsoTime(*time, t.clock) : QString();
                };
                QCOMPARE(memory.record.uid, QUuid(textMember(node, "id")));
                QCOMPARE(memory.record.body, textMember(node, "content"));
                QCOMPARE(memory.record.tags, node["tags"].get<QStringList>());
                QCOMPARE(memory.record.author, textMember(node, "author"));
                QCOMPARE(local(memory.record.createdAt), textMember(node, "created_at"));
                QCOMPARE(local(memory.record.updatedAt), textMember(node, "updated_at"));
                QCOMPARE(local(memory.access.last), textMember(node, "last_accessed"));
                QCOMPARE(memory.access.count, node["access_count"].get<qint64>());
                QCOMPARE(memory.record.number, ++count);
                compare(node, position);
            }
        };
        compare(must(parseJson(readFile(fixture(u"samples/memories.json"_s)).toStdString())), {});
        QVERIFY(count > 10);
        QCOMPARE(t.all(Kind::Memory).size(), count);
    }

    void notesTool()
    {
        TransferStore t;
        QCOMPARE(t.importFile(fixture(u"samples/notes-tool.json"_s)).added, Tally{.notes = 2});
        const Record note = t.all(Kind::Note).first();
        QCOMPARE(note.body, u"first メモ"_s);
        QCOMPARE(utcIsoTime(note.createdAt), u"2026-12-25T08:39:21.229000Z"_s);
        QVERIFY(note.project.isEmpty());
    }

    void serverMemory()
    {
        TransferStore t;
        const ImportSummary summary = t.importFile(fixture(u"samples/memory.jsonl"_s));
        QCOMPARE(summary.added, Tally{.memories = 14});
        QCOMPARE(summary.skippedCount, 0);
        QCOMPARE(t.memory({u"project"_s, u"Tidepool"_s}).record.body,
                 u"- Tide forecast service\n- Deployed weekly\n- uses → SQLite\n- replaces → Missing Entity"_s);
        QCOMPARE(t.memory({u"process"_s, u"CI/CD"_s}).record.body, u"- Steps:\n1. build\n2. test"_s);
    }

    void serverMemoryReportsATornLine()
    {
        TransferStore t;
        const ImportSummary summary =
            t.importText("{\"type\":\"entity\",\"name\":\"A\",\"entityType\":\"t\",\"observations\":[\"one\"]}\n"
                         "{\"_type\":\"entity\",\"name\":\"B\",\"entityType\":\"t\"}\n"
                         "{\"type\":\"entity\",\"name\":\"C\",\"entityType\":\"t\",\"extra\":{}}\n"
                         "{\"type\":\"entity\",\"name\":\"D\",\"enti");
        QCOMPARE(t.memory({u"t"_s}).childCount, 3);
        QCOMPARE(t.skips(summary), u"line 4: It is not a whole line of JSON."_s);
    }

    void serverMemoryMergesRepeatedNames()
    {
        TransferStore t;
        const ImportSummary summary = t.importText(
            "{\"type\":\"relation\",\"from\":\"A\",\"to\":\"B\",\"relationType\":\"r\"}\n"
            "{\"type\":\"entity\",\"name\":\"A\",\"entityType\":\"t\",\"observations\":[\"one\"]}\n"
            "{\"type\":\"entity\",\"name\":\"A\",\"entityType\":\"t\",\"observations\":[\"one\",\"two\"]}\n"
            "{\"type\":\"relation\",\"from\":\"Z\",\"to\":\"A\",\"relationType\":\"r\"}\n");
        QCOMPARE(t.memory({u"t"_s, u"A"_s}).record.body, u"- one\n- two\n- r → B"_s);
        QVERIFY_CONTAINS(t.skips(summary), u"line 4"_s);
    }

    void serverMemoryAsOneDocument()
    {
        const QByteArray lines = readFile(fixture(u"samples/memory.jsonl"_s));
        TransferStore reference;
        reference.importText(lines);
        const QByteArrayList items = lines.split('\n');
        for (const QByteArray &form : QByteArrayList{'[' + items.join(",\n") + ']',
                                                     "{\"entities\":[" + items.first(8).join(',') + "],\"relations\":["
                                                         + items.sliced(8).join(',') + "]}"}) {
            TransferStore t;
            t.importText(form);
            QCOMPARE(t.dump(), reference.dump());
        }
    }

    void engram()
    {
        TransferStore t;
        t.clock.setZone("Asia/Tokyo");
        const ImportSummary summary = t.importFile(fixture(u"transfer/engram.json"_s));
        const QList<Record> entries = t.all(Kind::Entry);
        QCOMPARE(entries.size(), 2);
        QVERIFY(entries[0].content()
                == (Content{.createdAt = utc("2026-04-02 03:41:59"),
                            .project = u"shop"_s,
                            .title = u"Use WAL"_s,
                            .body = u"Readers no longer wait."_s,
                            .tags = {u"decision"_s, u"decision/db-mode"_s}}));
        QCOMPARE(entries[1].project, u"till"_s);
        QCOMPARE(t.skips(summary), u"line 7, item 3 of observations: It was deleted in engram."_s);
    }

    void claudeMemIsReadWhileInUse()
    {
        TransferStore t;
        const QString path = t.folder.filePath(u"claude-mem.db"_s);
        Connection other(path);
        other.value<QString>("PRAGMA journal_mode = WAL");
        other.execute("CREATE TABLE observations(id INTEGER PRIMARY KEY, project, merged_into_project, type, title, "
                      "narrative, text, facts, concepts, created_at_epoch)");
        other.execute(
            "INSERT INTO observations VALUES"
            "(1, 'old', 'shop', 'bugfix', 'Fixed it', 'Story.', NULL, '[\"a\",\"b\"]', '[\"gotcha\"]', 1775101319500),"
            "(2, 'shop', NULL, 'change', NULL, NULL, 'Oldest row', 'not json', NULL, 1775101320000),"
            "(3, 'shop', NULL, 'sensitive', 'Key', 'x', NULL, NULL, NULL, 1775101321000)");
        other.execute(
            "CREATE TABLE session_summaries(id INTEGER PRIMARY KEY, project, request, learned, created_at_epoch)");
        other.execute("INSERT INTO session_summaries VALUES(1, 'shop', 'Speed up', 'Index it', 1775101322000)");
        other.execute("BEGIN IMMEDIATE");

        QVERIFY_CONTAINS(t.skips(t.importFile(path)), u"id 3 of observations"_s);
        const QList<Record> entries = t.all(Kind::Entry);
        QCOMPARE(entries.size(), 3);
        QVERIFY(entries[0].content()
                == (Content{.createdAt = utc("2026-04-02 03:41:59"),
                            .project = u"shop"_s,
                            .title = u"Fixed it"_s,
                            .body = u"Story.\n\n- a\n- b"_s,
                            .tags = {u"bugfix"_s, u"gotcha"_s}}));
        QCOMPARE(entries[1].title, u"Oldest row"_s);
        QCOMPARE(entries[2].body, u"**Learned**\n\nIndex it"_s);
        QCOMPARE(t.importFile(path).known, 3);
    }

    void jrnlTextAndJsonAgree()
    {
        TransferStore text;
        TransferStore json;
        text.importFile(fixture(u"transfer/jrnl.txt"_s));
        json.importFile(fixture(u"transfer/jrnl.json"_s));
        QCOMPARE(text.dump(), json.dump());
        const QList<Record> entries = text.all(Kind::Entry);
        QCOMPARE(entries.size(), 3);
        QVERIFY(entries[0].content()
                == (Content{.createdAt = utc("2026-03-04 21:15:00"),
                            .title = u"Fixed the importer."_s,
                            .body = u"Body with @work and #parser.\n[1] This footnote is still body."_s,
                            .tags = {u"work"_s, u"parser"_s},
                            .isPinned = true}));
        QCOMPARE(entries[1].tags, QStringList{u"C++"_s});
        QCOMPARE(entries[2].createdAt, utc("2026-03-06 12:30:00"));
    }

    void jrnlIsInLocalTime()
    {
        TransferStore t;
        t.clock.setZone("America/Los_Angeles");
        t.importText("[2020-03-29 00:30] Late\n");
        QCOMPARE(localTime(t.all(Kind::Entry).first().createdAt, t.clock), u"2020-03-29 00:30:00"_s);
        t.clock.setZone("Europe/Berlin");
        QCOMPARE(t.importText("[2020-03-29 00:30] Late\n").known, 1);
    }

    void markdownFolder()
    {
        TransferStore t;
        t.clock.setZone("Europe/Berlin");
        const QDir vault(t.folder.filePath(u"vault"_s));
        writeFile(vault.filePath(u"food.md"_s), readFile(fixture(u"transfer/note.md"_s)));
        writeFile(vault.filePath(u"food/block.md"_s), "---\r\ntags:\r\n  - a\r\n  - b c\r\n---\r\nOne\r\nTwo");
        writeFile(vault.filePath(u"food/commas.md"_s),
                  "---\ntags: a, b\ndescription: 'Rule: quoted'\nname: Named\n---\nText");
        writeFile(vault.filePath(u"food/hashes.md"_s), "---\ntags: '#a #b'\ntitle: Named\n---\nOther");
        writeFile(vault.filePath(u"deep/er/rule.md"_s), "---\nNot front matter.\n---\n");
        writeFile(vault.filePath(u".obsidian/hidden.md"_s), "x");
        writeFile(vault.filePath(u"pictures/a.png"_s), "x");
        const bool hasLinks = ThisSystem != System::Windows;
        QVERIFY(!hasLinks || QFile::link(vault.path(), vault.filePath(u"deep/loop"_s)));

        const ImportSummary summary = t.importFile(vault.path());
        QCOMPARE(summary.added, Tally{.memories = 7});
        QCOMPARE(t.skips(summary), hasLinks ? u"deep/loop: It is a link."_s : QString());
        const QString top = u"Café rules"_s;
        QVERIFY(t.memory({top}).record.content()
                == (Content{.createdAt = utc("2025-01-02 09:00:00"),
                            .updatedAt = utc("2025-02-03 10:30:00"),
                            .title = top,
                            .body = u"# Rules\n\nNo laptops after six.\n"_s,
                            .tags = {u"house"_s, u"food"_s},
                            .properties = t.memory({top}).record.properties}));
        QCOMPARE(membersText(t.memory({top}).record.properties), u"aliases: food"_s);
        QCOMPARE(t.memory({top, u"block"_s}).record.tags, (QStringList{u"a"_s, u"b c"_s}));
        QCOMPARE(t.memory({top, u"block"_s}).record.body, u"One\nTwo"_s);
        QCOMPARE(t.memory({top, u"Named"_s}).record.tags, (QStringList{u"a"_s, u"b"_s}));
        QCOMPARE(t.memory({top, u"Named (hashes)"_s}).record.tags, (QStringList{u"a"_s, u"b"_s}));
        QCOMPARE(t.memory({u"deep"_s, u"er"_s, u"rule"_s}).record.body, u"---\nNot front matter.\n---\n"_s);
        QCOMPARE(t.importFile(vault.path()).known, 7);
    }

    void frontMatterThatIsNotReadStaysInTheText_data()
    {
        QTest::addColumn<QByteArray>("block");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a colon") << "name: Named\ndescription: Rule: no tabs\n"_ba << u"line 2 is not valid YAML"_s;
        QTest::newRow("an open list") << "tags: [a, b\n"_ba << u"not valid YAML"_s;
        QTest::newRow("an open quote") << "title: \"a\ntags: x\n"_ba << u"a quote is left open"_s;
        QTest::newRow("an indented key") << "  title: a\ntags: x\n"_ba << u"start their lines"_s;
        QTest::newRow("prose") << "title: a\nSome prose\n"_ba << u"not valid YAML"_s;
        QTest::newRow("aliases") << "a: &a " + "x"_ba.repeated(50'000) + "\nb: [" + "*a, "_ba.repeated(900) + "]\n"
                                 << u"too long"_s;
    }

    void frontMatterThatIsNotReadStaysInTheText()
    {
        QFETCH(QByteArray, block);
        QFETCH(QString, cause);
        const QByteArray text = "---\n" + block + "---\nText";
        for (const QString &source : {u"vault"_s, u"vault/note.md"_s}) {
            TransferStore t;
            writeFile(t.folder.filePath(u"vault/note.md"_s), text);
            const QString remarks = t.importFile(t.folder.filePath(source)).remarks.join(u'\n');
            QVERIFY_CONTAINS(remarks, u"The front matter of note.md was not read, and stays in the text"_s);
            QVERIFY_CONTAINS(remarks, cause);
            QCOMPARE(t.memory({u"note"_s}).record.body, QString::fromUtf8(text));
        }
    }

    void anExportedRecordWithBrokenFrontMatterDoesNotBecomePublic()
    {
        TransferStore t;
        writeFile(t.folder.filePath(u"out/a.md"_s), "---\ndaybook: entry\ntitle: Re: pay\nprivate: true\n---\nText");
        QVERIFY_FAILS(importPath(t.store, Caller::window(), t.folder.filePath(u"out"_s)),
                      u"a.md: Its front matter cannot be read"_s);
        QCOMPARE(t.dump(), QStringList());
    }

    void claudeCodeMemoryGoesUnderItsProject()
    {
        TransferStore t;
        const QString repository = t.folder.filePath(u"code/my_app.js"_s);
        QVERIFY(QDir().mkpath(repository));
        const QString slug = QString(repository).replace(QRegularExpression(u"[:/_.]"_s), u"-"_s);
        const QDir memory(t.folder.filePath(u"projects/%1/memory"_s.arg(slug)));
        writeFile(memory.filePath(u"MEMORY.md"_s), "# Index\n\n- [Tabs](tabs.md) - no tabs\n");
        writeFile(memory.filePath(u"tabs.md"_s),
                  "---\nname: no-tabs\ndescription: Spaces\nmetadata:\n  type: feedback\n---\nUse spaces.");
        QCOMPARE(t.importFile(memory.path()).added, Tally{.memories = 2});
        const Record fact = t.memory({u"my_app.js"_s, u"no-tabs"_s}).record;
        QCOMPARE(fact.project, u"my_app.js"_s);
        QCOMPARE(fact.tags, QStringList{u"feedback"_s});
        QCOMPARE(fact.body, u"Use spaces."_s);
    }

    void keepsALongBodyWhole_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("CSV") << "title,body\nLong,BODY\n"_ba;
        QTest::newRow("jrnl") << "[2026-01-01 10:00] Long\nBODY\n"_ba;
        QTest::newRow("notes-tool") << "{\"notes\":[{\"text\":\"BODY\"}]}"_ba;
        QTest::newRow("server-memory") << "{\"observations\":[\"BODY\"],\"name\":\"a\",\"entityType\":\"t\"}\n{"_ba;
        QTest::newRow("Markdown") << "---\ntitle: Long\n---\nBODY"_ba;
    }

    void keepsALongBodyWhole()
    {
        QFETCH(QByteArray, file);
        const QString body = u"wörd "_s.repeated(40'000) + u"ENDMARK"_s;
        TransferStore t;
        t.importText(file.replace("BODY", body.toUtf8()));
        const RecallPage page = must(Search(t.store, Caller::window()).recall({.filter = {.query = u"ENDMARK"_s}}, {}));
        QCOMPARE(page.hits.size(), 1);
        QVERIFY(page.hits.first().record.body.endsWith(body));
    }

    void namesTheCause_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << " \n"_ba << u"empty"_s;
        QTest::newRow("workbook") << "\xd0\xcf\x11\xe0...."_ba << u"as CSV"_s;
        QTest::newRow("picture") << "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"_ba << u"not text"_s;
        QTest::newRow("encrypted jrnl") << "gAAAAABlZ2V0"_ba << u"Export it first"_s;
        QTest::newRow("encrypted jrnl, version 3")
            << "JRNLv3\0#{\"salt\":\"c2FsdA==\"}gAAAAABlZ2V0"_ba << u"Export it first"_s;
        QTest::newRow("no column for the text")
            << "Date,What I did,Client\n2025-01-01,a,b\n"_ba << u"columns are Date, What I did, Client"_s;
        QTest::newRow("foreign JSON") << "{\"name\": \"app\"}"_ba << u"It is JSON, but"_s;
        QTest::newRow("cut JSON") << "{\"notes\": [{\"text\": \"a\"},\n{\"te"_ba << u"broken on line 2"_s;
        QTest::newRow("deep JSON") << "{\"notes\":" + "["_ba.repeated(5000) << u"nested more than 200"_s;
        QTest::newRow("not a list") << "{\"notes\": \"a\"}"_ba << u"not a list"_s;
        QTest::newRow("newer export") << "{\"entries\":[],\"format\":\"daybook\",\"version\":2}"_ba
                                      << u"newer Daybook"_s;
        QTest::newRow("another format") << "{\"format\":\"x\",\"entries\":[{}]}"_ba << u"It is JSON, but"_s;
        QTest::newRow("no header") << "2025-01-01,Fixed it\n"_ba << u"header row"_s;
        QTest::newRow("open quote") << "title,body\na,b\nc,\"d\ne,f\n"_ba << u"line 3 is never closed"_s;
        QTest::newRow("half a character")
            << "\xff\xfet\0i\0t\0l\0e\0\n\0a\0\n\0b"_ba << u"Line 3 holds bytes that are not UTF-16LE"_s;
        QTest::newRow("damaged database") << "SQLite format 3\0"_ba + QByteArray(4096, 'x') << u"damaged"_s;
    }

    void namesTheCause()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        TransferStore t;
        QVERIFY_FAILS(importBytes(t.store, Caller::window(), file), cause);
        QCOMPARE(t.dump(), QStringList());
    }

    void refusesWhatItMustNotRead()
    {
        TransferStore t;
        t.addEntry(u"One"_s);
        QVERIFY_FAILS(importPath(t.store, Caller::window(), t.store.path()), u"the store itself"_s);
        QVERIFY_FAILS(importPath(t.store, Caller::window(), t.folder.filePath(u"none"_s)), u"not found"_s);
        QFile huge(t.folder.filePath(u"huge.csv"_s));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize((qint64{512} << 20) + 1));
        QVERIFY_FAILS(importPath(t.store, Caller::window(), huge.fileName()), u"512 MiB"_s);
    }
};

DAYBOOK_TEST(ReadersTest);
#include "ReadersTest.moc"
