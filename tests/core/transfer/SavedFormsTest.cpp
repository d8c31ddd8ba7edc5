#include "core/time/TimeText.h"
#include "core/transfer/text/DateSpelling.h"
#include "tests/core/transfer/TransferStore.h"

#include <QStringEncoder>

using namespace daybook;
using namespace daybook::test;

/// Files as people, Windows and spreadsheets really save them.
class SavedFormsTest : public QObject
{
    Q_OBJECT

private slots:
    void encodingsAndLineEndsChangeNothing_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name :
             {"samples/memories.json", "samples/memory.jsonl", "samples/notes-tool.json", "transfer/entries.csv",
              "transfer/engram.json", "transfer/jrnl.txt", "transfer/note.md", "transfer/daybook-1.json"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }

    void encodingsAndLineEndsChangeNothing()
    {
        QFETCH(QString, name);
        const QByteArray clean = readFile(fixture(name));
        const QString text = QString::fromUtf8(clean);
        TransferStore reference;
        QVERIFY(reference.importText(clean).added.total() > 0);

        const auto marked = QStringConverter::Flag::WriteBom;
        QList<QByteArray> forms{"\xef\xbb\xbf" + clean,
                                QByteArray(clean).replace("\n", "\r\n"),
                                QByteArray(clean).replace("\n", "\r"),
                                "\n\n" + clean,
                                "```text\n" + clean + "```\n",
                                QStringEncoder(QStringConverter::Utf16LE, marked)(text),
                                QStringEncoder(QStringConverter::Utf16BE, marked)(text),
                                QStringEncoder(QStringConverter::Utf16LE)(text),
                                QStringEncoder(QStringConverter::Utf32LE, marked)(text)};
        if (QString::fromLatin1(text.toLatin1()) == text)
            forms << text.toLatin1();
        for (const QByteArray &form : std::as_const(forms)) {
            TransferStore t;
            t.importText(form);
            QCOMPARE(t.dump(), reference.dump());
        }
    }

    void tellsTheEncoding_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("encoding");
        for (const char *title : {"a", "é", "It’s done", "会议", "🚀", "Ã©"})
            QTest::newRow(title) << QByteArray(title) << QString::fromUtf8(title) << u"UTF-8"_s;
        QTest::newRow("French") << "R\351union d\222\351quipe: on a d\351cid\351 de d\351ployer \340 midi"_ba
                                << u"Réunion d’équipe: on a décidé de déployer à midi"_s << u"windows-1252"_s;
        QTest::newRow("German") << "Die Pr\374fung l\344uft f\374r alle Kunden"_ba
                                << u"Die Prüfung läuft für alle Kunden"_s << u"windows-1252"_s;
        QTest::newRow("Japanese") << "\203\215\203O\203C\203\223\211\346\226\312\202\314\203o\203O\202\360\217C\220\263"
                                     "\202\265\202\334\202\265\202\275\201B\225\134\216\246\207@"_ba
                                  << u"ログイン画面のバグを修正しました。表示①"_s << u"Shift_JIS"_s;
        QTest::newRow("Chinese")
            << "\316\322\303\307\314\326\302\333\301\313\312\375\276\335\277\342\307\250\322\306\265\304\316\312"
               "\314\342\243\254\303\367\314\354\277\252\312\274\320\264\262\342\312\324\241\243"_ba
            << u"我们讨论了数据库迁移的问题，明天开始写测试。"_s << u"GB18030"_s;
    }

    void tellsTheEncoding()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, title);
        QFETCH(QString, encoding);
        const QByteArray longRow = "First," + "Fixed the login page and wrote a test for it. "_ba.repeated(3000) + '\n';
        for (const QByteArray &before : {QByteArray(), longRow}) {
            TransferStore t;
            const ImportSummary summary = t.importText("title,body\n" + before + bytes);
            QCOMPARE(t.all(Kind::Entry).last().title, title);
            QCOMPARE(summary.encoding, encoding);
            QCOMPARE(summary.details().join(u' ').contains(u"read as "_s + encoding), encoding != u"UTF-8");
        }
    }

    void aNamedEncodingOverridesTheGuess()
    {
        const QByteArray table = "title\nFirst\n\x89\xef\x8b\x63\n";
        TransferStore t;
        const auto importAs = [&](const QString &name, const QByteArray &bytes) {
            return importBytes(t.store, Caller::window(), bytes, {.encoding = name});
        };
        QVERIFY_FAILS(importAs(u"klingon"_s, table), u"\"klingon\" is not the name of an encoding"_s);
        QVERIFY_FAILS(importAs(u"Shift_JIS"_s, table + "\x89\n"), u"Line 4 holds bytes that are not Shift_JIS"_s);
        QVERIFY_FAILS(importAs(u"ASCII"_s, table), u"--encoding"_s);
        QCOMPARE(t.dump(), QStringList());
        QVERIFY_CONTAINS(t.skips(must(importAs(u"utf8"_s, table))), u"--encoding"_s);
        QCOMPARE(must(importAs(u"Shift_JIS"_s, table)).encoding, u"Shift_JIS"_s);
        QCOMPARE(t.all(Kind::Entry).last().title, u"会議"_s);
    }

    void aFolderNamesTheFilesThatAreNotUtf8()
    {
        TransferStore t;
        writeFile(t.folder.filePath(u"vault/new.md"_s), "It’s done, and the tests pass.");
        writeFile(t.folder.filePath(u"vault/old.md"_s), "It\x92s done, and the tests pass.");
        QCOMPARE(t.importFile(t.folder.filePath(u"vault"_s)).remarks, QStringList{u"Read as windows-1252: old.md."_s});
        QCOMPARE(t.memory({u"old"_s}).record.body, t.memory({u"new"_s}).record.body);
    }

    void aCharacterMayStraddleTwoReads()
    {
        for (const QString &title : {u"a"_s, u"ab"_s}) {
            const QString body = u"🚀"_s.repeated(40'000);
            TransferStore t;
            t.importText(QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(
                QString(u"title,body\n"_s + title + u',' + body)));
            QVERIFY(t.all(Kind::Entry).value(0).body == body);
        }
    }

    void tablesGiveTheSameEntry_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("semicolons") << "date;title;text;tags\n2025-03-25 17:40;It’s done;a, b;x,y\n"_ba;
        QTest::newRow("tabs") << "Created At\tSubject\tBody\tLabels\n2025-03-25 17:40\tIt’s done\ta, b\tx; y\n"_ba;
        QTest::newRow("Windows-1252") << "DATE,TITLE,NOTES,TAGS\n2025-03-25 17:40,It\x92s done,\"a, b\",#x #y\n"_ba;
        QTest::newRow("title, empty rows")
            << "Notes;;;\n;;;\n\ntags;description;title;date\n\nx,y;a, b;It’s done;25.03.2025 17:40\n;;;\n"_ba;
        QTest::newRow("separator hint") << "sep=;\ndate;title;text;tags\n3/25/2025 5:40 PM;It’s done;a, b;x|y"_ba;
        QTest::newRow("padding")
            << " Date , Title , Text , Tags \n 2025-03-25 17:40 , It’s done , \"a, b\" , \"x, y\" ,,\n"_ba;
        QTest::newRow("time apart") << "Date,Time,Title,Text,Tags\n25 Mar 2025,17:40,It’s done,\"a, b\",x;y\n"_ba;
        QTest::newRow("header repeated")
            << "date;title;text;tags\ndate;title;text;tags\n2025-03-25 17:40;It’s done;a, b;x,y\n"_ba;
    }

    void tablesGiveTheSameEntry()
    {
        QFETCH(QByteArray, table);
        TransferStore t;
        t.clock.setZone("Europe/Berlin");
        QCOMPARE(t.skips(t.importText(table)), QString());
        const QList<Record> entries = t.all(Kind::Entry);
        QCOMPARE(entries.size(), 1);
        QCOMPARE(entries[0].createdAt, utc("2025-03-25 16:40:00"));
        QCOMPARE(entries[0].title, u"It’s done"_s);
        QCOMPARE(entries[0].body, u"a, b"_s);
        QCOMPARE(entries[0].tags, (QStringList{u"x"_s, u"y"_s}));
    }

    void readsDates_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto rows = [](const char *expected, std::initializer_list<const char *> texts) {
            for (const char *text : texts)
                QTest::newRow(text) << QString::fromUtf8(text) << QString::fromUtf8(expected);
        };
        rows("2025-04-03 00:00:00", {"2025/4/3", "2025.04.03", "20250403", "3.4.2025", "3 April 2025", "03-APR-25",
                                     "Apr 3rd, 2025", "Thursday, April 3, 2025", "2025年4月3日", "45750",
                                     "2025년 4월 3일", "Thurs 3rd of Apri 2025", "April 3, 2025 12:00 AM"});
        rows("2025-04-03 14:30:00",
             {"2025-4-3 2:30 pm", "Thu, 03 Apr 2025 16:30:00 +0200", "April 3, 2025 at 2:30 p.m.", "1743690600",
              "1743690600000", "45750,6041667", "2025-04-03 14:30:00 UTC", "20250403T143000Z",
              "Thu Apr 3 14:30:00 2025", "2025-04-03 09:30 GMT-5"});
        rows("2025-04-03 00:00:00", {"2025年4月3日(木)", "2025年4月3日木曜日", "2025年4月3日 星期四", "2025年4月3号",
                                     "令和7年4月3日", "25年4月3日", "April 3, 2025 → April 5, 2025", "@April 3, 2025",
                                     "Do., 3. April 2025", "3 avril 2025", "3 kwietnia 2025", "3 апреля 2025 г.",
                                     "2025. április 3.", "quinta-feira, 3 de abril de 2025", "3. huhtikuuta 2025"});
        rows("2025-04-03 14:30:00",
             {"April 3, 2025 3:30 PM (GMT+1)", "April 3, 2025 8:00 PM (GMT+5:30)",
              "April 3, 2025 10:30 AM (EDT) → 11:00 AM", "April 3, 2025 4:30 PM → 5:00 PM (GMT+2)",
              "2025-04-03 16:30 CEST", "2025年4月3日 下午2:30", "2025/04/03 午後2:30", "2025年4月3日 14時30分",
              "2025年4月3日下午2点半", "2025년 4월 3일 오후 2:30", "3 avril 2025 à 14h30", "3. April 2025 um 14.30 Uhr",
              "3 de abril de 2025, 2:30 p. m.", "3.4.2025 klo 14.30"});
        rows("2024-01-09 00:00:00", {"mar. 9 janv. 2024", "9 gennaio 2024", "9. Jänner 2024"});
        rows("2024-03-01 00:00:00", {"1er mars 2024", "1. Mrz. 2024", "1 mrt 2024", "1 Mart 2024"});
        rows("", {"2025-02-30", "13/13/2025", "soon", "April 2025", "2025", "12345", "2025-04-03 25:00",
                  "2025-04-03 14:30 IST", "3/4", "2025-04-03 13:00 PM", "03/04/2025"});
    }

    void readsDates()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const std::optional<Instant> time = transfer::readDate(text, QTimeZone::utc()).time;
        QCOMPARE(time ? sqlTime(*time) : QString(), expected);
    }

    void asksForAnOrderThatTheFileDoesNotSettle()
    {
        const QByteArray table = "date,title\n03/04/2025,a\n";
        TransferStore t;
        QString asked;
        QVERIFY_FAILS(importBytes(t.store, Caller::window(), table,
                                  {.onUnclearDate = [&](const QString &date) { asked = date; }}),
                      u"on line 2"_s);
        QCOMPARE(asked, u"03/04/2025"_s);
        QVERIFY_FAILS(importBytes(t.store, Caller::window(), table + "25/04/2025,b\n04/25/2025,c\n"),
                      u"day or the month"_s);
        t.importText(table, {.dateOrder = DateOrder::MonthFirst});
        QCOMPARE(t.all(Kind::Entry).last().createdAt, utc("2025-03-04 00:00:00"));

        TransferStore settled;
        settled.importText(table + "25/04/2025,b\n");
        QCOMPARE(settled.all(Kind::Entry).first().createdAt, utc("2025-04-03 00:00:00"));
    }

    void reportsEachBadRowByLine()
    {
        TransferStore t;
        const ImportSummary summary = t.importText("date,title,body,hours\n"
                                                   "2025-01-01,Good café,\"two\nlines\",1\n"
                                                   "someday,Bad date,,1\n"
                                                   "2025-01-02,Unquoted, comma,here,1\n"
                                                   "2025-01-03,,,1\n"
                                                   "2025-01-04,Latin caf\xe9,,1\n"
                                                   "2025-01-05,Huge,"
                                                   + QByteArray(1'100'000, 'x')
                                                   + ",1\n"
                                                     ",Undated,,1\n"
                                                     "2025-01-06,A NUL\0,,1\n"_ba);
        QCOMPARE(summary.added.entries, 2);
        const QStringList lines = summary.skippedLines(10);
        const QStringList starts{u"line 4: \"someday\" is not a date"_s, u"line 5: It has more cells"_s,
                                 u"line 6: An entry needs a title"_s,    u"line 7: It holds bytes that are not UTF-8"_s,
                                 u"line 8: The description has"_s,       u"line 10: The title holds a NUL"_s};
        QCOMPARE(lines.size(), starts.size());
        for (qsizetype i = 0; i < lines.size(); ++i)
            QVERIFY_CONTAINS(lines[i], starts[i]);
        QCOMPARE(summary.remarks, (QStringList{u"These columns were kept as properties: hours."_s,
                                               u"1 entry had no date, and got the time of the import."_s}));
    }
};

DAYBOOK_TEST(SavedFormsTest);
#include "SavedFormsTest.moc"
