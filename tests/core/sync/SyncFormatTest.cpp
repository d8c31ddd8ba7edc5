#include "core/sync/Format.h"
#include "tests/support/TempStore.h"

using namespace daybook;
using namespace daybook::test;

class SyncFormatTest : public QObject
{
    Q_OBJECT

private:
    /// The example in the manual, so that neither it nor the released format can drift.
    static QByteArray documentedFile()
    {
        const QByteArray manual = readFile(sourceFile(u"docs/sync.md"_s));
        const qsizetype start = manual.indexOf("```json\n") + 8;
        return manual.mid(start, manual.indexOf("```", start) - start);
    }

private slots:
    void theDocumentedExampleIsWhatIsWritten()
    {
        const sync::ParsedFile file = must(sync::parseFile({}, documentedFile()));
        QCOMPARE(file.damagedLine, 0);
        QByteArray written = sync::headerLine();
        QSet<int> types;
        for (const sync::Line &line : file.lines) {
            written += sync::formatLine(line);
            types.insert(int(line.type));
        }
        QCOMPARE(types.size(), 4);
        QCOMPARE(written, documentedFile());
    }

    void aBadLineSpoilsNoOther_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::newRow("not JSON") << QByteArray("{\"record\"") << QByteArray("<<<<<<<");
        QTest::newRow("invalid UTF-8") << QByteArray("Rate") << QByteArray("\xff");
        QTest::newRow("no uid") << QByteArray("\"record\":\"") << QByteArray("\"record\":\"x");
        QTest::newRow("no kind") << QByteArray("\"entry\"") << QByteArray("\"\"");
        QTest::newRow("unknown state") << QByteArray("\"live\"") << QByteArray("4");
        QTest::newRow("a title that is no text") << QByteArray("\"Rate limiting\"") << QByteArray("[]");
        QTest::newRow("parents that are no list") << QByteArray("\"parents\":[]") << QByteArray("\"parents\":7");
        QTest::newRow("a stamp past all others") << QByteArray("\"stamp\":\"") << QByteArray("\"stamp\":\"9");
    }

    void aBadLineSpoilsNoOther()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QByteArray bytes = documentedFile();
        const qsizetype lines = must(sync::parseFile({}, bytes)).lines.size();
        bytes.replace(bytes.indexOf(from), from.size(), to);
        const sync::ParsedFile file = must(sync::parseFile({}, bytes));
        QCOMPARE(file.damagedLine, 2);
        QCOMPARE(file.lines.size(), lines - 1);
    }

    void windowsLineEndsAndUnknownKeysAreAccepted()
    {
        const QByteArray bytes = documentedFile().replace("}\n", ",\"later\":1}\r\n");
        QCOMPARE(must(sync::parseFile({}, bytes)).damagedLine, 0);
    }

    void aNewerFileIsNamed()
    {
        QVERIFY_FAILS(sync::parseFile(u"some.jsonl"_s, "{\"daybook_sync\":3}\nanything"), u"some.jsonl");
    }
};

DAYBOOK_TEST(SyncFormatTest);
#include "SyncFormatTest.moc"
