#include "tests/core/transfer/TransferStore.h"

#include <QDir>

using namespace daybook;
using namespace daybook::test;

/// The fields that came after the first release, and links, in a folder and in a table.
class ExportedFieldsTest : public QObject
{
    Q_OBJECT

private slots:
    void comeBack_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("folder") << u"folder"_s;
        QTest::newRow("CSV") << u"a.csv"_s;
    }

    void comeBack()
    {
        QFETCH(QString, name);
        TransferStore t;
        const Record old = t.addEntry(u"Redis"_s);
        const Members properties{
            {u"rating"_s, "6"},    {u"code"_s, "\"6\""}, {u"title"_s, "\"Other\""},       {u"a: b #c"_s, "[[1,2],[]]"},
            {u"Status"_s, "null"}, {u"null"_s, "false"}, {u"properties"_s, "{\"x\":{}}"}, {u"up"_s, "\"[[Home]]\""}};
        const Record added = t.add(Kind::Entry, {.title = u"NATS"_s,
                                                 .body = u"After [[Redis]]."_s,
                                                 .replaces = {old.uid},
                                                 .files = {u"src/a, b.go"_s},
                                                 .branch = u"-fix"_s,
                                                 .commit = u"1234567"_s,
                                                 .status = u"open"_s,
                                                 .isConfirmed = true,
                                                 .source = u"git"_s,
                                                 .properties = properties});
        const QString path = t.exportAs(name);
        TransferStore target;
        QCOMPARE(target.importFile(path).details(), QStringList());
        QCOMPARE(target.dump(), t.dump());
        QVERIFY(!t.importFile(path).changesAnything());

        TransferStore byAgent;
        byAgent.importFile(path, Caller::agent(u"client"_s));
        QCOMPARE(differingFields(byAgent.all(Kind::Entry).last(), t.all(Kind::Entry).last()), Field::Confirmed);

        // What refers to a private record is not in the file, and is not lost by that.
        t.edit(old, Patch().set(&Content::isPrivate, true));
        QVERIFY(!t.importFile(t.exportAs(u"public-"_s + name, {}, Caller::commandLine()), Caller::commandLine())
                     .changesAnything());
        QCOMPARE(t.all(Kind::Entry).last().replaces, added.replaces);
    }

    void theReleasedColumnsComeFirst()
    {
        TransferStore t;
        QCOMPARE(readFile(t.exportAs(u"a.csv"_s)).mid(3),
                 "id,created_at,project,title,description,tags,pinned,private,updated_at,uid,"
                 "replaces,files,branch,commit,status,confirmed,source,properties,links\n"_ba);
    }

    void anAgentsChangeOfAConfirmedRecordIsCounted()
    {
        TransferStore t;
        t.add(Kind::Entry, {.title = u"Typo"_s, .isConfirmed = true});
        const QByteArray edited = readFile(t.exportAs(u"a.csv"_s)).replace("Typo", "Mended");
        const ImportSummary summary = must(importBytes(t.store, Caller::agent(u"client"_s), edited));
        QCOMPARE(summary.remarks,
                 QStringList{u"Left 1 record that the person has confirmed; a suggestion waits for each."_s});
        QCOMPARE(t.all(Kind::Entry).first().title, u"Typo"_s);
    }

    void aVaultKeepsItsPropertiesAndLinks()
    {
        TransferStore t;
        writeFile(t.folder.filePath(u"vault/Home.md"_s),
                  "See [[soup-v2#Stock|the soup]], [[Rate limiting]] and [[food/Bread]].");
        writeFile(t.folder.filePath(u"vault/soup-v2.md"_s),
                  "---\ntitle: Harbour soup\nserves: 4\nstatus: draft\n---\nSimmer.");
        writeFile(t.folder.filePath(u"vault/food/Bread.md"_s), "Knead.");
        t.addEntry(u"Rate limiting"_s);
        t.importFile(t.folder.filePath(u"vault"_s));
        const QDir out(t.exportAs(u"out"_s));
        QVERIFY(readFile(out.filePath(u"memories/soup-v2.md"_s))
                    .endsWith("aliases: [\"soup-v2\"]\nserves: 4\nstatus: \"draft\"\n---\nSimmer."));
        QVERIFY(out.exists(u"memories/food/Bread.md"_s) && out.exists(u"entries/2026/Rate limiting.md"_s));
        TransferStore target;
        target.importFile(out.path());
        QCOMPARE(target.dump(), t.dump());
    }
};

DAYBOOK_TEST(ExportedFieldsTest);
#include "ExportedFieldsTest.moc"
