#include "core/time/TimeText.h"
#include "tests/core/transfer/TransferStore.h"

#include <QtEndian>

#include <minizip/zip.h>

using namespace daybook;
using namespace daybook::test;

/// The exports of diaries, time trackers and engram, packed or not.
class OtherToolsTest : public QObject
{
    Q_OBJECT

    static QString zipped(const QString &path, const QList<std::pair<QByteArray, QByteArray>> &files)
    {
        zipFile zip = zipOpen64(QFile::encodeName(path).constData(), APPEND_STATUS_CREATE);
        for (const auto &[name, bytes] : files) {
            zipOpenNewFileInZip(zip, name.constData(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED, 1);
            zipWriteInFileInZip(zip, bytes.constData(), unsigned(bytes.size()));
            zipCloseFileInZip(zip);
        }
        zipClose(zip, nullptr);
        return path;
    }

    static QString gzipped(const QString &path, const QByteArray &bytes)
    {
        writeFile(path, {});
        gzFile file = gzopen(QFile::encodeName(path).constData(), "wb");
        gzwrite(file, bytes.constData(), unsigned(bytes.size()));
        gzclose(file);
        return path;
    }

    /// `time|title|text|tags` of each entry.
    static QStringList entriesOf(TransferStore &t)
    {
        QStringList lines;
        for (const Record &entry : t.all(Kind::Entry))
            lines << QStringList{localTime(entry.createdAt, t.clock).chopped(3), entry.title, entry.body,
                                 entry.tags.join(u',')}
                         .join(u'|');
        return lines;
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QStringList>("entries");
        QTest::newRow("Toggl") << readFile(fixture(u"transfer/toggl.csv"_s))
                               << QStringList{u"2024-03-05 09:15|Sketch the shelves|Sketch the shelves|design"_s,
                                              u"2024-03-06 23:30|Joinery||"_s};
        QTest::newRow("Daylio") << readFile(fixture(u"transfer/daylio.csv"_s))
                                << QStringList{
                                       u"2024-03-05 20:10|Windy day|Flew the kite.\nIt tore.|rad,walking,café"_s,
                                       u"2024-03-04 08:00|meh||meh,laundry"_s};
        QTest::newRow("Daylio of 2018")
            << "year,date,weekday,time,mood,activities,note\n2018,18 May,Friday,11:54 pm,good,\"\",\"Party\"\n"_ba
            << QStringList{u"2018-05-18 23:54|Party|Party|good"_s};
        QTest::newRow("a date under any name")
            << "Name,Due,Finished\nRoof,2030-01-01,\"March 5, 2024\"\n"_ba << QStringList{u"2024-03-05 00:00|Roof||"_s};
        QTest::newRow("Day One")
            << readFile(fixture(u"transfer/dayone.json"_s))
            << QStringList{u"2024-03-05 19:40|Crossing|The ferry was late. See `a\\.b` (café).|travel,starred"_s,
                           u"2024-07-09 00:00|Quince jelly!|Quince jelly!|"_s};
        QTest::newRow("jrnl's other times")
            << "[2024-03-06] Garlic.\n[2024-03-05](link) [1]\n[10:30] Rain\n[1.2.24] A version\n\n[Tuesday, 19 Mar "
               "2024 06:30 PM] Gate. *\n"
               "[04/03/2024 10:00] Kiln\n[25/03/2024 10:00] Glaze\n[2024-04 07:15] Lambs\n"_ba
            << QStringList{u"2024-03-06 00:00|Garlic.|[2024-03-05](link) [1]\n[10:30] Rain\n[1.2.24] A version|"_s,
                           u"2024-03-19 18:30|Gate.||"_s, u"2024-03-04 10:00|Kiln||"_s, u"2024-03-25 10:00|Glaze||"_s,
                           u"2024-04-01 07:15|Lambs||"_s};
        QTest::newRow("jrnl 1.x")
            << "2014-05-02 08:15 Whetstone.\nCoarse, at 10:30 @tools\n\n2014-05-03 19:00 Scythed. *\n"_ba
            << QStringList{u"2014-05-02 08:15|Whetstone.|Coarse, at 10:30 @tools|tools"_s,
                           u"2014-05-03 19:00|Scythed.||"_s};
        QTest::newRow("half a surrogate pair")
            << R"({"entries":[{"date":"2024-03-06","title":"\ud83d\ude80 \\ud83d","body":"\ude80 \ud83d\n\ud83d"}]})"_ba
            << QStringList{u"2024-03-06 00:00|🚀 \\ud83d|\ufffd \ufffd\n\ufffd|"_s};
    }

    void reads()
    {
        QFETCH(QByteArray, file);
        TransferStore t;
        t.clock.setZone("Europe/Berlin");
        QCOMPARE(t.skips(t.importText(file)), QString());
        QTEST(entriesOf(t), "entries");
        QVERIFY(!t.importText(file).changesAnything());
    }

    void aSlipInAJrnlDateIsReported()
    {
        TransferStore t;
        QVERIFY_CONTAINS(t.skips(t.importText("[2024-02-28 09:00] One\n[2024-02-30 09:00] Two\n")), u"line 2"_s);
        QCOMPARE(entriesOf(t), QStringList{u"2024-02-28 09:00|One||"_s});
        QVERIFY_FAILS(importBytes(t.store, Caller::window(), "[03/04/2024 09:00] One\n"), u"day or the month"_s);
    }

    void skippingEveryRowIsAFailure()
    {
        TransferStore t;
        for (const bool isPreview : {true, false}) {
            QVERIFY_FAILS(
                importBytes(t.store, Caller::window(), "date,title\nspring,a\nlater,b\n", {.isPreview = isPreview}),
                u"Nothing in it could be read:\n- line 2: \"spring\" is not a date"_s);
        }
        QCOMPARE(t.importText("date,title\n").added.total(), 0);
    }

    void dayOneAsAZipOrUnpacked()
    {
        const QByteArray journal = readFile(fixture(u"transfer/dayone.json"_s));
        const QByteArray work =
            R"({"metadata":{},"entries":[{"uuid":"1","creationDate":"2024-01-01T00:00:00Z","text":"Work"}]})";
        TransferStore t;
        const QString zip = zipped(t.folder.filePath(u"a.zip"_s), {{"photos/a.jpeg", "x"},
                                                                   {"Journal.json", journal},
                                                                   {"__MACOSX/._Journal.json", "x"},
                                                                   {"Work.json", work},
                                                                   {"other.json", "[]"}});
        const ImportSummary summary = t.importFile(zip);
        QCOMPARE(summary.added.entries, 3);
        QCOMPARE(summary.remarks, QStringList{u"Photos, videos, recordings and PDFs were left out (1)."_s});
        QCOMPARE(t.all(Kind::Entry).first().properties.value(u"location"_s), "\"Pier 3, Kiel\""_ba);
        QCOMPARE(t.importText(readFile(zip)).known, 3);
        writeFile(t.folder.filePath(u"unpacked/Journal.json"_s), journal);
        QCOMPARE(t.importFile(t.folder.filePath(u"unpacked"_s)).known, 2);
    }

    void refusesABadArchive()
    {
        TransferStore t;
        const auto attempt = [&t](const QByteArray &bytes) { return importBytes(t.store, Caller::window(), bytes); };
        const QByteArray journal = readFile(fixture(u"transfer/dayone.json"_s));
        QVERIFY_FAILS(attempt(readFile(zipped(t.folder.filePath(u"a.xlsx"_s), {{"xl/workbook.xml", "x"}}))),
                      u"as CSV"_s);

        const QByteArray zip = readFile(zipped(t.folder.filePath(u"a.zip"_s), {{"Journal.json", journal}}));
        QVERIFY_FAILS(attempt(zip.chopped(30)), u"cut short"_s);
        const auto claiming = [&zip](quint32 size) {
            QByteArray changed = zip;
            qToLittleEndian(size, changed.data() + 22);
            qToLittleEndian(size, changed.data() + changed.lastIndexOf("PK\1\2") + 24);
            return changed;
        };
        QVERIFY_FAILS(attempt(claiming(600 << 20)), u"limit of 512 MiB"_s);
        QVERIFY_FAILS(attempt(claiming(100)), u"damaged"_s);
        QVERIFY_FAILS(attempt(readFile(gzipped(t.folder.filePath(u"a.gz"_s), journal)).chopped(20)), u"cut short"_s);
        QCOMPARE(t.dump(), QStringList());
    }

    void engramsFolder()
    {
        const auto chunk = [](const QByteArray &id, const QByteArray &text, const QByteArray &more) {
            return "{\"sessions\":null,\"observations\":[{\"sync_id\":\"" + id + R"(","title":"T","content":")" + text
                   + "\",\"type\":\"decision\",\"created_at\":\"2025-04-02 09:30:00\"" + more + R"(}],"prompts":null})";
        };
        TransferStore t;
        const QString root = t.folder.filePath(u"app/.engram"_s);
        const QByteArray key = "k"_ba.repeated(120);
        gzipped(root + u"/chunks/a.jsonl.gz"_s, chunk("1", "Revised", R"(,"updated_at":"2025-04-09 09:30:00")"));
        gzipped(root + u"/chunks/b.jsonl.gz"_s, chunk("1", "First", {}));
        const QString single =
            gzipped(root + u"/chunks/c.jsonl.gz"_s, chunk("2", "Keyed", ",\"topic_key\":\"" + key + '"'));
        writeFile(root + u"/chunks/d.jsonl.gz"_s, "\x1f\x8b\x08\x08 cut");
        QVERIFY_CONTAINS(t.skips(t.importFile(root)),
                         u"d.jsonl.gz: It is a workbook or an archive that is cut short"_s);
        QCOMPARE(entriesOf(t),
                 (QStringList{u"2025-04-02 09:30|T|Revised|decision"_s, u"2025-04-02 09:30|T|Keyed|decision"_s}));
        QCOMPARE(t.all(Kind::Entry).last().properties.value(u"topic_key"_s), QByteArray('"' + key + '"'));
        QCOMPARE(t.importFile(root).known, 2);
        QCOMPARE(t.importFile(single).known, 1);
    }
};

DAYBOOK_TEST(OtherToolsTest);
#include "OtherToolsTest.moc"
