#include "core/journal/Journal.h"
#include "core/journal/Statistics.h"
#include "core/search/Search.h"
#include "tests/core/transfer/TransferStore.h"

using namespace daybook;
using namespace daybook::test;

/// Two spellings of one tag or project.
class SameNameTest : public QObject
{
    Q_OBJECT

private slots:
    void tagsLoseTheirMarks_data()
    {
        QTest::addColumn<QStringList>("tags");
        for (const char *spelt : {"#bread #rye", "#bread,#rye", "bread #rye", "[bread, rye]", "['bread', 'rye']",
                                  "[#bread, #rye]", "[[bread]], [[rye]]", "[[[bread]], [[rye]]]"})
            QTest::newRow(spelt) << QStringList{u"bread"_s, u"rye"_s};
        for (const char *spelt : {"C#", "#123", "issue #12", "tech debt", "a[0]"})
            QTest::newRow(spelt) << QStringList{QString::fromLatin1(spelt)};
    }

    void tagsLoseTheirMarks()
    {
        TempStore t;
        const QString spelt = QString::fromLatin1(QTest::currentDataTag());
        QTEST(t.add(Kind::Entry, {.title = u"a"_s, .tags = {spelt}}).tags, "tags");
        QTEST(t.add(Kind::Memory, {.title = u"a"_s, .tags = spelt.split(u',')}).tags, "tags");
    }

    void aWriteJoinsTheSpellingInUse()
    {
        TransferStore t;
        const Record first = t.add(Kind::Entry, {.project = u"Cr\u00eaperie"_s, .title = u"Menu"_s});
        QCOMPARE(must(Journal(t.store, Caller::window()).add({.project = u"cre\u0302perie"_s, .title = u"b"_s}))
                     .record.project,
                 first.project);
        QCOMPARE(t.add(Kind::Note, {.project = first.project.toUpper(), .body = u"a"_s}).project, first.project);
        QCOMPARE(t.edit(t.addEntry(u"c"_s), Patch().set(&Content::project, first.project.toLower())).project,
                 first.project);
        QCOMPARE(t.edit(first, Patch().set(&Content::project, first.project.toLower())).project,
                 first.project.toLower());

        t.add(Kind::Entry, {.project = u"Secret"_s, .title = u"d"_s, .isPrivate = true});
        QCOMPARE(must(t.records(Caller::agent(u"a"_s)).add(Kind::Entry, {.project = u"secret"_s, .title = u"e"_s}))
                     .record.project,
                 u"secret"_s);
    }

    void anImportJoinsTheSpellingInUse()
    {
        TransferStore t;
        t.add(Kind::Entry, {.project = u"Tidewater"_s, .title = u"Map"_s});
        t.importText("project,title\ntidewater,Coves\nShop,Cart\nSHOP,Till\n");
        QCOMPARE(must(Statistics(t.store, Caller::window()).totals()).projects,
                 (QList<NamedCount>{{u"Shop"_s, 2}, {u"Tidewater"_s, 2}}));
        QCOMPARE(t.all(Kind::Entry).at(1).project, u"Tidewater"_s);
        QCOMPARE(t.all(Kind::Entry).at(3).project, u"Shop"_s);
    }

    void spellingsThatAreBothStoredReadAsOneButAreDeletedApart()
    {
        TransferStore t;
        t.importText("{\"format\":\"daybook\",\"version\":1,\"entries\":["
                     "{\"uid\":\"00000000-0000-4000-8000-000000000001\",\"title\":\"a\",\"project\":\"Shop\",\"tags\":["
                     "\"#bread\"]},"
                     "{\"uid\":\"00000000-0000-4000-8000-000000000002\",\"title\":\"b\",\"project\":\"shop\",\"tags\":["
                     "\"bread\"]}]}");
        const Totals totals = must(Statistics(t.store, Caller::window()).totals());
        QCOMPARE(totals.projects, (QList<NamedCount>{{u"Shop"_s, 2}}));
        QCOMPARE(totals.tags.size(), 1);
        QCOMPARE(
            must(Search(t.store, Caller::window()).entries({.query = u"#bread project:SHOP"_s}, {})).entries.size(), 2);
        QCOMPARE(must(Journal(t.store, Caller::window()).removeProject(u"shop"_s)).count, 1);
        QCOMPARE(t.all(Kind::Entry).first().title, u"a"_s);
    }
};

DAYBOOK_TEST(SameNameTest);
#include "SameNameTest.moc"
