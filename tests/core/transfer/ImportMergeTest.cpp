#include "core/history/History.h"
#include "core/history/Trash.h"
#include "tests/core/transfer/TransferStore.h"

using namespace daybook;
using namespace daybook::test;

class ImportMergeTest : public QObject
{
    Q_OBJECT

    static void addEveryFormat()
    {
        QTest::addColumn<QString>("path");
        for (const char *name : {"samples/journal.db", "samples/memories.json", "samples/memory.jsonl",
                                 "samples/notes-tool.json", "transfer/entries.csv", "transfer/engram.json",
                                 "transfer/jrnl.txt", "transfer/note.md", "transfer/daybook-1.json"})
            QTest::newRow(name) << fixture(QString::fromLatin1(name));
    }

    static QList<Record> everything(TransferStore &t)
    {
        return t.all(Kind::Entry) + t.all(Kind::Memory) + t.all(Kind::Note);
    }

    static QByteArray tree(const QByteArray &children)
    {
        return "{\"description\":\"root\",\"children\":[" + children + "]}";
    }

    static QByteArray manyRows(int count)
    {
        QByteArray table = "date,title,body\n";
        for (int row = 0; row < count; ++row)
            table += "2025-01-01,Row " + QByteArray::number(row) + ',' + "word "_ba.repeated(100) + '\n';
        return table;
    }

private slots:
    void addsNothingTheSecondTime_data() { addEveryFormat(); }
    void addsNothingTheSecondTime()
    {
        QFETCH(QString, path);
        TransferStore t;
        const qint64 count = t.importFile(path).added.total();
        QVERIFY(count > 0);
        const auto importsNothing = [&] {
            const QStringList before = t.dump();
            t.clock.advance(1h);
            const ImportSummary again = t.importFile(path);
            return again.known == count && !again.changesAnything() && again.change == 0 && t.dump() == before;
        };
        QVERIFY(importsNothing());

        QList<RecordId> ids;
        for (const Record &record : everything(t)) {
            Patch patch = Patch().set(&Content::body, u"Edited"_s).set(&Content::createdAt, utc("2001-01-01 00:00:00"));
            t.edit(record, record.kind == Kind::Note ? patch : patch.set(&Content::title, QString::number(record.id)));
            ids << record.id;
        }
        QVERIFY(importsNothing());
        QVERIFY_OK(t.records().remove(ids));
        QVERIFY(importsNothing());
        QVERIFY_OK(Trash(t.store, Caller::window()).purge(ids));
        QVERIFY(importsNothing());
    }

    void isOneChangeAndCanBeRepeatedAfterItsUndo_data() { addEveryFormat(); }
    void isOneChangeAndCanBeRepeatedAfterItsUndo()
    {
        QFETCH(QString, path);
        TransferStore t;
        const ImportSummary preview = must(importPath(t.store, Caller::window(), path, {.isPreview = true}));
        QCOMPARE(must(History(t.store, Caller::window()).latest()), 0);
        ImportSummary summary = t.importFile(path);
        QCOMPARE(summary.added, preview.added);
        const QStringList imported = t.dump();
        for (int round = 0; round < 2; ++round) {
            QVERIFY_OK(History(t.store, Caller::window()).undo(summary.change));
            QCOMPARE(t.dump(), QStringList());
            summary = t.importFile(path);
            QCOMPARE(summary.added, preview.added);
            QCOMPARE(t.dump(), imported);
        }
    }

    void twinsStayTwo()
    {
        const QByteArray row = "2025-01-01 10:00,Standup\n";
        const QByteArray note = "{\"text\":\"a\",\"at\":\"2025-01-01\"}";
        TransferStore t;
        QCOMPARE(t.importText("date,title\n" + row + row).added.entries, 2);
        QCOMPARE(t.importText("date,title\n" + row + row + row).added.entries, 1);
        QCOMPARE(t.importText("date,title\n" + row).added.entries, 0);
        QCOMPARE(t.importText("{\"notes\":[" + note + ',' + note + "]}").added.notes, 2);
        QCOMPARE(t.importText("title\nUndated\nUndated\n").added.entries, 2);
        t.clock.advance(24h);
        QCOMPARE(t.importText("title\nUndated\nUndated\n").known, 2);
    }

    void knowsAnEntryByALaterVersion()
    {
        TransferStore t;
        t.edit(t.addEntry(u"First"_s), Patch().set(&Content::title, u"Second"_s));
        const ImportSummary summary = t.importText("date,title\n2026-12-25 09:00,Second\n2026-12-25 09:00,Second\n");
        QCOMPARE(summary.known, 1);
        QCOMPARE(summary.added.entries, 1);
    }

    void takesAnEditThatWasMadeInAnExport()
    {
        TransferStore t;
        const Record entry = t.addEntry(u"Typo"_s, u"Body"_s);
        const QByteArray original = readFile(t.exportAs(u"a.csv"_s));
        const QByteArray edited = QByteArray(original).replace("Typo", "Mended");
        const ImportSummary summary = t.importText(edited);
        QCOMPARE(summary.changed, 1);
        QCOMPARE(t.all(Kind::Entry).first().title, u"Mended"_s);
        QCOMPARE(t.importText(original).known, 1);

        QVERIFY_OK(History(t.store, Caller::window()).undo(summary.change));
        QCOMPARE(t.importText(edited).changed, 1);

        t.clock.advance(1h);
        t.edit(entry, Patch().set(&Content::title, u"Mine"_s));
        QVERIFY_CONTAINS(t.skips(t.importText(QByteArray(original).replace("Typo", "Stale"))), u"here is newer"_s);
        QCOMPARE(t.all(Kind::Entry).first().title, u"Mine"_s);
    }

    void aCopiedRowIsARecordOfItsOwn()
    {
        TransferStore t;
        t.addEntry(u"Original"_s);
        const QByteArray table = readFile(t.exportAs(u"a.csv"_s));
        const QByteArray both = table + table.mid(table.indexOf('\n') + 1).replace("Original", "Copy");
        QCOMPARE(t.importText(both).added.entries, 1);
        QCOMPARE(t.all(Kind::Entry).first().title, u"Original"_s);
        QCOMPARE(t.importText(both).known, 2);
    }

    void mergesMemoriesByPosition()
    {
        TransferStore t;
        const Record mine = t.add(Kind::Memory, {.title = u"prefs"_s, .body = u"Mine"_s, .tags = {u"a"_s}});
        const QByteArray file = tree("{\"description\":\"prefs\",\"content\":\"Theirs\",\"tags\":[\"b\"],"
                                     "\"children\":[{\"description\":\"tabs\"}]}");
        const ImportSummary summary = t.importText(file);
        QCOMPARE(summary.added.memories, 1);
        QCOMPARE(summary.changed, 1);
        QCOMPARE(t.memory({u"prefs"_s}).record.body, u"Mine\n\nTheirs"_s);
        QCOMPARE(t.memory({u"prefs"_s}).record.tags, (QStringList{u"a"_s, u"b"_s}));

        t.edit(mine, Patch().set(&Content::title, u"renamed"_s).set(&Content::body, u"Rewritten"_s));
        QCOMPARE(t.importText(file).known, 2);
        QVERIFY_OK(t.records().remove({mine.id}));
        QCOMPARE(t.importText(file).known, 2);
    }

    void aGraphGainsOnlyItsNewFacts()
    {
        const QByteArray line =
            "{\"type\":\"entity\",\"name\":\"A\",\"entityType\":\"t\",\"observations\":[\"one\",\"two\"]}";
        TransferStore t;
        t.importText(line);
        t.edit(t.memory({u"t"_s, u"A"_s}).record, Patch().set(&Content::body, u"- two"_s));
        QCOMPARE(t.importText(QByteArray(line).replace("\"two\"", "\"two\",\"tw\"")).changed, 1);
        QCOMPARE(t.memory({u"t"_s, u"A"_s}).record.body, u"- two\n- tw"_s);
    }

    void keepsTheTreeATree()
    {
        const auto memory = [](char name, char parent) {
            const auto uid = [](char digit) { return "\"00000000-0000-4000-8000-00000000000"_ba + digit + '"'; };
            return "{\"title\":\""_ba + name + "\",\"uid\":" + uid(name)
                   + ",\"parent\":" + (parent ? uid(parent) : "null") + '}';
        };
        TransferStore t;
        const ImportSummary summary = t.importText(
            "{\"format\":\"daybook\",\"version\":1,\"memories\":["
            + QByteArrayList{memory('2', '1'), memory('1', 0), memory('3', '4'), memory('4', '3'), memory('5', '9')}
                  .join(',')
            + "]}");
        QCOMPARE(summary.added.memories, 2);
        QCOMPARE(summary.skippedCount, 3);
        QCOMPARE(t.memory({u"1"_s}).childCount, 1);

        const ImportSummary deep =
            t.importText(tree("{\"description\":\"d\",\"children\":["_ba.repeated(66) + "]}"_ba.repeated(66)));
        QCOMPARE(deep.added.memories, 64);
        QVERIFY_CONTAINS(t.skips(deep), u"64 levels"_s);
    }

    void importedTextIsNeverMasked()
    {
        TransferStore t;
        const QString url = u"postgres:/"
                            "/u:fakepw@db.invalid/x"_s;
        QVERIFY_OK(importBytes(t.store, Caller::agent(u"client"_s), "title,body\nURL," + url.toUtf8()));
        QCOMPARE(t.all(Kind::Entry).first().body, url);
    }

    void anAgentNeitherChangesNorLearnsOfPrivateRecords()
    {
        const QByteArray file = tree("{\"description\":\"diary\",\"content\":\"One\",\"children\":[]}");
        const QByteArray grown = QByteArray(file).replace("One", "Two").replace("[]", "[{\"description\":\"new\"}]");
        const auto agentSees = [&](bool isPrivate) {
            TransferStore t;
            t.importText(file);
            const Record diary = t.memory({u"diary"_s}).record;
            if (isPrivate)
                t.edit(diary, Patch().set(&Content::isPrivate, true));
            else
                must(t.records().remove({diary.id}));
            const QStringList before = t.dump();
            const ImportSummary summary = must(importBytes(t.store, Caller::agent(u"client"_s), grown));
            return t.dump() == before ? summary.details() : QStringList();
        };
        QVERIFY(!agentSees(true).isEmpty());
        QCOMPARE(agentSees(true), agentSees(false));

        TransferStore t;
        t.add(Kind::Memory, {.title = u"diary"_s, .isPrivate = true});
        const QStringList before = t.dump();
        QVERIFY_CONTAINS(t.skips(must(importBytes(t.store, Caller::agent(u"client"_s), grown))), u"not available"_s);
        QCOMPARE(t.dump(), before);
        const ImportSummary mixed = t.importFile(fixture(u"transfer/daybook-1.json"_s), Caller::agent(u"client"_s));
        QCOMPARE(mixed.added.memories, 1);
        QCOMPARE(mixed.skippedCount, 0);
    }

    void whatIsPrivateInTheFileStaysPrivate()
    {
        TransferStore source;
        const Record top = source.add(Kind::Memory, {.title = u"health"_s, .body = u"Secret"_s, .isPrivate = true});
        source.add(Kind::Memory, {.title = u"below"_s, .parent = top.uid});
        TransferStore t;
        t.add(Kind::Memory, {.title = u"health"_s});
        t.importFile(source.exportAs(u"a.json"_s), Caller::commandLine());
        QCOMPARE(t.memory({u"health"_s}).record.body, QString());
        QVERIFY(t.memory({u"health (private)"_s, u"below"_s}).record.isHidden);
    }

    void aStopLeavesTheStoreAsItWas()
    {
        for (const int stopAt : {1, 100}) {
            TransferStore t;
            t.addEntry(u"Before"_s);
            const QStringList before = t.dump();
            const std::stop_source stop;
            const Task task{stop.get_token(), [&](int percent) { return percent >= stopAt && stop.request_stop(); }};
            const Result<ImportSummary> summary = importBytes(t.store, Caller::window(), manyRows(500), {.task = task});
            QVERIFY(!summary && summary.error().code == ErrorCode::Cancelled);
            QCOMPARE(t.dump(), before);
            QCOMPARE(t.importText(manyRows(2)).added.entries, 2);
        }
    }

    void aFullDiskLeavesTheStoreAsItWas()
    {
        TransferStore t;
        t.addEntry(u"Before"_s);
        const QStringList before = t.dump();
        QVERIFY_OK(t.store.read([](Connection &sql) -> Result<> {
            sql.value("PRAGMA max_page_count = 150");
            return {};
        }));
        QVERIFY_FAILS(importBytes(t.store, Caller::window(), manyRows(2000)), u"full"_s);
        QCOMPARE(t.dump(), before);
    }

    void theHistoryNamesTheFormat()
    {
        TransferStore t;
        t.importFile(fixture(u"transfer/jrnl.txt"_s));
        QCOMPARE(must(History(t.store, Caller::window()).list({})).front().change.actor.displayName(),
                 u"Import (jrnl)"_s);
    }

    void aMergeSaysThatItDidNotCountPrivateRecords()
    {
        TransferStore other;
        other.add(Kind::Entry, {.title = u"Mine"_s, .isPrivate = true});
        TransferStore t;
        QVERIFY_CONTAINS(t.importFile(other.exportAs(u"a.db"_s), Caller::commandLine()).remarks.value(0),
                         u"not counted"_s);
        QCOMPARE(t.all(Kind::Entry).size(), 1);
    }

    void aFileCanMakeARecordPrivateButNotPublic()
    {
        TransferStore t;
        const QByteArray file = R"({"format": "daybook", "version": 1, "entries": [{"title": "t", "private": FLAG,
            "uid": "0b0e7a52-3f0c-4c57-9a53-6d1f4c1e0a01", "created_at": "2026-03-04T21:15:00Z"}]})";
        for (const char *flag : {"false", "true", "false"})
            must(importBytes(t.store, Caller::window(), QByteArray(file).replace("FLAG", flag)));
        QVERIFY(must(t.records().get(Kind::Entry, 1)).isPrivate);
    }

    void anotherStoreIsMergedAfterABackup()
    {
        TransferStore other;
        const Record entry = other.addEntry(u"First"_s);
        TransferStore t;
        const QString first = other.exportAs(u"1.db"_s);
        const ImportSummary preview = must(importPath(t.store, Caller::window(), first, {.isPreview = true}));
        QCOMPARE(preview.added.entries, 1);
        QVERIFY(preview.backup.isEmpty() && t.dump().isEmpty());
        const ImportSummary summary = t.importFile(first);
        QVERIFY_CONTAINS(summary.backup, u"before-merge"_s);
        QVERIFY(QFile::exists(summary.backup));
        QCOMPARE(summary.change, must(History(t.store, Caller::window()).latest()));

        QVERIFY_OK(other.records().remove({entry.id}));
        QCOMPARE(t.importFile(other.exportAs(u"2.db"_s)).changed, 1);
        QCOMPARE(t.importFile(first).added.total(), 0);
        QCOMPARE(t.dump(), QStringList());
    }
};

DAYBOOK_TEST(ImportMergeTest);
#include "ImportMergeTest.moc"
