#include "core/records/LinkText.h"
#include "core/standing/Standing.h"
#include "core/transfer/Export.h"
#include "core/transfer/Import.h"
#include "tests/core/merge/Machine.h"

namespace daybook::test {

class LinksTest : public QObject
{
    Q_OBJECT

    static QString linesOf(Machine &machine, const QUuid &uid, const Caller &caller = Caller::agent(u"claude"_s))
    {
        return must(Standings(machine.store, caller).ofWhole(machine.record(uid))).lines().join(u'\n');
    }

    static Patch titled(const QString &title) { return Patch().set(&Content::title, title); }

private slots:
    void readsObsidiansForms_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("keys");
        QTest::newRow("plain, once") << u"[[Job  Queue]] and [[job queue]], [[42]]"_s
                                     << QStringList{u"job queue"_s, u"42"_s};
        QTest::newRow("shown as") << u"[[a|b]] | [[c\\|d]] |"_s << QStringList{u"a"_s, u"c"_s};
        QTest::newRow("a place in it") << u"[[a#Head]] ![[b#^block]] [[#Own]]"_s << QStringList{u"a"_s, u"b"_s};
        QTest::newRow("names with marks") << u"[[C#]] [[Fix [ui] bug]]"_s << QStringList{u"c#"_s, u"fix [ui] bug"_s};
        QTest::newRow("code") << u"`[[nodiscard]]`\n```sh\n[[ -f x ]]\n```\n[[after]]"_s << QStringList{u"after"_s};
        QTest::newRow("unclosed") << u"[[a\nb]] [[]] [[c"_s << QStringList();
    }

    void readsObsidiansForms()
    {
        QFETCH(QString, text);
        QFETCH(QStringList, keys);
        QCOMPARE(linktext::keysIn({.body = text}), keys);
    }

    void aLinkOutlivesARenamingAndANamesake()
    {
        Machine m;
        const QUuid ada = m.addMemory({}, u"Ada"_s);
        const QUuid note = m.add(Kind::Note, {.body = u"Ask [[ada]] about [[Nobody]]"_s}).uid;
        QCOMPARE(linesOf(m, ada), u"Linked from note 1: Ask [[ada]] about [[Nobody]]");
        m.edit(ada, titled(u"Ada Lovelace"_s));
        const QUuid namesake = m.addMemory({}, u"Ada"_s);
        QCOMPARE(linesOf(m, note), uR"(Links to [[ada]] → memory ["Ada Lovelace"])");
        QCOMPARE(linesOf(m, namesake), QString());
        m.setBody(note, u"Asked."_s);
        QCOMPARE(linesOf(m, ada), QString());
        QVERIFY(m.record(note).links.isEmpty());
    }

    void aLinkMayComeBeforeItsRecord()
    {
        Machine a;
        const QUuid early = a.addEntry(u"Early"_s, u"See [[Plan]]"_s).uid;
        const QUuid plan = a.addEntry(u"Plan"_s).uid;
        a.edit(plan, titled(u"Roadmap"_s));
        Machine b;
        b.mergeFrom(a);
        for (Machine *machine : {&a, &b}) {
            QCOMPARE(linesOf(*machine, early), u"Links to [[plan]] → [2] Roadmap");
            QCOMPARE(linesOf(*machine, plan), u"Linked from [1] Early");
        }
    }

    void aNumberHoldsWhereNumbersDiffer()
    {
        Machine a;
        a.addEntry(u"Target"_s);
        const QUuid source = a.addEntry(u"Source"_s, u"See [[1]]"_s).uid;
        const QString file = a.folder.filePath(u"export.json"_s);
        must(exportTo(a.store, Caller::window(), file, ExportFormat::Json));
        for (const bool merges : {false, true}) {
            Machine b;
            b.addEntry(u"Another first"_s);
            merges ? (void)b.mergeFrom(a) : (void)must(importPath(b.store, Caller::window(), file));
            b.setBody(source, u"See [[1]], still"_s);
            QCOMPARE(linesOf(b, source), u"Links to [[1]] → [2] Target");
        }
    }

    void aVaultsLinksSurviveAnImportAndAnExport()
    {
        Machine a;
        writeFile(a.folder.filePath(u"vault/Index.md"_s), "See [[people/Ada|her]] and [[The Countess]].\n");
        writeFile(a.folder.filePath(u"vault/people/Ada.md"_s), "Wrote the notes.\n");
        writeFile(a.folder.filePath(u"vault/pets/Ada.md"_s), "A cat.\n");
        must(importPath(a.store, Caller::window(), a.folder.filePath(u"vault"_s)));
        QVERIFY(!must(importPath(a.store, Caller::window(), a.folder.filePath(u"vault"_s))).changesAnything());
        const QUuid index = a.memory({u"Index"_s}).uid;
        a.edit(a.memory({u"people"_s, u"Ada"_s}).uid, titled(u"Lovelace"_s));

        const QString file = a.folder.filePath(u"export.json"_s);
        must(exportTo(a.store, Caller::window(), file, ExportFormat::Json));
        Machine b;
        must(importPath(b.store, Caller::window(), file));
        QCOMPARE(b.record(index).body.trimmed(), u"See [[people/Ada|her]] and [[The Countess]].");
        QCOMPARE(linesOf(b, index), uR"(Links to [[people/ada]] → memory ["people", "Lovelace"])");
    }

    void aPrivateEndRevealsNothing()
    {
        Machine m;
        const QUuid open = m.addEntry(u"Open"_s, u"See [[Diary]]"_s).uid;
        m.add(Kind::Entry, {.title = u"Diary"_s, .body = u"About [[Open]]"_s, .isPrivate = true});
        QCOMPARE(linesOf(m, open), QString());
        QCOMPARE(linesOf(m, open, Caller::window()), u"Links to [2] Diary\nLinked from [2] Diary");
        const Written probe =
            must(m.records(Caller::agent(u"claude"_s)).add(Kind::Note, {.body = u"[[2]] [[Diary]]"_s}));
        QVERIFY(m.record(probe.record.uid).links.isEmpty());
    }
};

DAYBOOK_TEST(LinksTest);

} // namespace daybook::test

#include "LinksTest.moc"
