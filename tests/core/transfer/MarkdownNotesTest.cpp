#include "core/records/RecordJson.h"
#include "core/search/Search.h"
#include "core/time/TimeText.h"
#include "tests/core/transfer/TransferStore.h"

using namespace daybook;
using namespace daybook::test;

/// What one note of Obsidian, Logseq, Notion or Claude Code becomes.
class MarkdownNotesTest : public QObject
{
    Q_OBJECT

    static Record note(TransferStore &t, const QString &name, const QByteArray &text)
    {
        const QString path = t.folder.filePath(u"vault/"_s + name);
        writeFile(path, text);
        QFile file(path);
        if (!file.open(QIODevice::Append)
            || !file.setFileTime(t.clock.local(utc("2020-08-20 12:00:00")), QFile::FileModificationTime))
            return {};
        t.importFile(t.folder.filePath(u"vault"_s));
        return t.all(Kind::Memory).last();
    }

    static QString propertiesOf(const Record &record)
    {
        return QString::fromStdString(dumpJson(membersToJson(record.properties)));
    }

private slots:
    void otherKeysAreProperties()
    {
        TransferStore t;
        const Record soup = note(
            t, u"Soup.md"_s,
            "---\ntitle: Harbour soup\nserves: 4\nzip: 007\nwith:\n  - samphire\nup: [[Recipes]]\n"
            "colour: #ff0000\ndue:\ndate: soon\nauthor: Yann\ndescription: Breton\naliases: Chowder\n---\nSimmer.");
        QCOMPARE(soup.body, u"Simmer."_s);
        QCOMPARE(
            propertiesOf(soup),
            uR"({"aliases":["Chowder","Soup"],"author":"Yann","colour":"#ff0000","date":"soon","description":"Breton",)"
            uR"("serves":4,"up":"[[Recipes]]","with":["samphire"],"zip":"007"})"_s);
        for (const QString &word : {u"samphire"_s, u"Breton"_s, u"Yann"_s})
            QCOMPARE(must(Search(t.store, Caller::window()).recall({.filter = {.query = word}}, {})).hits.size(), 1);
    }

    void dropsNoWordBetweenTwoRules_data()
    {
        QTest::addColumn<QByteArray>("block");
        for (const char *block : {"Reminder: ring the glazier.\n", "## Spring meeting\nPresent: all\n",
                                  "# Only a heading\n", "\nPresent: all\n\n", "ann: yes\nbob: no\nann: maybe\n",
                                  "title: Issue #42\n", "created: {{date}}\n", "- a list\n"})
            QTest::newRow(block) << QByteArray(block);
    }

    void dropsNoWordBetweenTwoRules()
    {
        QFETCH(QByteArray, block);
        TransferStore t;
        const QByteArray text = "---\n" + block + "---\nText";
        QCOMPARE(note(t, u"a.md"_s, text).body, QString::fromUtf8(text));
    }

    void readsTagsHoweverTheyAreSpelt_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const char *tags :
             {"[#bread, #rye]", "\n  - #bread\n  - #rye", "\n- \"#bread\"\n- rye", "[[bread]], [[rye]]", "#bread #rye",
              "#bread,#rye", "[bread, #rye]", "\n  - \"[[bread]]\"\n  - [[rye]]", "[[bread]] [[rye|Rye]]"})
            QTest::newRow(tags) << QByteArray("---\ntags: "_ba + tags + "\n---\nText");
        QTest::newRow("Logseq") << "tags:: bread, #[[rye]]\nstatus:: active\n\n- Text"_ba;
    }

    void readsTagsHoweverTheyAreSpelt()
    {
        QFETCH(QByteArray, text);
        TransferStore t;
        const Record read = note(t, u"a.md"_s, text);
        QCOMPARE(read.tags, (QStringList{u"bread"_s, u"rye"_s}));
        QCOMPARE(read.body, text.startsWith("---") ? u"Text"_s : QString::fromUtf8(text));
    }

    void isDatedByItsName_data()
    {
        QTest::addColumn<QString>("time");
        const auto rows = [](const char *time, std::initializer_list<const char *> names) {
            for (const char *name : names)
                QTest::newRow(name) << QString::fromLatin1(time);
        };
        rows("2024-03-05 00:00:00", {"2024-03-05", "2024-03-05 Tuesday", "2024_03_05", "20240305", "2024.03.05",
                                     "Standup 2024-03-05", "March 5th, 2024", "Tuesday, 5 March 2024", "05.03.2024",
                                     "2024年3月5日", "2024/03/05", "2024/03-March/05 Tuesday", "2024/March/5",
                                     "2024-03/05", "2024/2024-03/05", "2024/03/05/index", "2024-03-05/notes"});
        rows("2024-03-05 15:07:00", {"202403051507 Swallows", "2024-03-05 1507", "2024-03-05T15-07-00"});
        rows("2020-08-20 06:00:00",
             {"Budget 2024", "2024-13-05", "Invoice 12345678", "2024/03/Plan", "03-05-2024", "v2024.3"});
    }

    void isDatedByItsName()
    {
        TransferStore t;
        t.clock.setZone("America/Denver");
        QTEST(localTime(note(t, QString::fromUtf8(QTest::currentDataTag()) + u".md"_s, "Text").createdAt, t.clock),
              "time");
    }

    void oneNameSettlesTheOrderOfDayAndMonth()
    {
        TransferStore t;
        writeFile(t.folder.filePath(u"vault/05-03-2024.md"_s), "One");
        QVERIFY_CONTAINS(must(importPath(t.store, Caller::window(), t.folder.filePath(u"vault"_s), {.isPreview = true}))
                             .remarks.join(u' '),
                         u"day first or month first: 05-03-2024.md"_s);
        note(t, u"25-03-2024.md"_s, "Two");
        QCOMPARE(t.memory({u"05-03-2024"_s}).record.createdAt, utc("2024-03-05 00:00:00"));
    }

    void logseq()
    {
        TransferStore t;
        writeFile(t.folder.filePath(u"vault/logseq/config.edn"_s), "{}");
        writeFile(t.folder.filePath(u"vault/logseq/bak/pages/old.md"_s), "- Old");
        QCOMPARE(propertiesOf(note(t, u"journals/2024_03_22.md"_s, "- Oiled")), uR"({"aliases":["Mar 22nd, 2024"]})"_s);
        const Record page = note(t, u"pages/loom___warp%3F.md"_s, "alias:: [[Ends]]\n\n- Forty");
        QCOMPARE(page.title, u"loom/warp?"_s);
        QCOMPARE(propertiesOf(page), uR"({"aliases":["Ends"]})"_s);
        QCOMPARE(t.all(Kind::Memory).size(), 4);
    }

    void notion()
    {
        TransferStore t;
        note(t, u"House 0123456789abcdef0123456789abcdef/Roof pl 4f1c2a9be07d4c55a1d3e8b6c0f29a71.md"_s,
             "# Roof plan\n\nStatus: Open\nCreated: March 5, 2024 3:07 PM\nTags: house, roof\n\nAsk for quotes.");
        const Record page = t.memory({u"House"_s, u"Roof plan"_s}).record;
        QCOMPARE(page.createdAt, utc("2024-03-05 15:07:00"));
        QCOMPARE(page.tags, (QStringList{u"house"_s, u"roof"_s}));
    }

    void anIndexIsLeftOutOnlyIfItSaysNothing_data()
    {
        QTest::addColumn<int>("memories");
        QTest::newRow("# Memory index\n\n- [Deploys](deploys.md) — from the main branch") << 1;
        QTest::newRow("- [Deploys](deploys.md) — staging is on port 8443") << 2;
        QTest::newRow("# Always use pnpm\n- [Deploys](deploys.md)") << 2;
        QTest::newRow("- [Never on Fridays](deploys.md)") << 2;
        QTest::newRow("- [Gone](gone.md)") << 2;
    }

    void anIndexIsLeftOutOnlyIfItSaysNothing()
    {
        TransferStore t;
        writeFile(t.folder.filePath(u"vault/MEMORY.md"_s), QTest::currentDataTag());
        note(t, u"deploys.md"_s, "Deploy from the main branch only.");
        QTEST(int(t.all(Kind::Memory).size()), "memories");
    }
};

DAYBOOK_TEST(MarkdownNotesTest);
#include "MarkdownNotesTest.moc"
