#include "core/history/History.h"
#include "core/records/Identity.h"
#include "tests/core/transfer/TransferStore.h"

#include <QDir>
#include <QProcess>

using namespace daybook;
using namespace daybook::test;

/// Which folder and which note is which, over several imports.
class NoteFoldersTest : public QObject
{
    Q_OBJECT

    struct Disk : TransferStore
    {
        QString path(const char *name) const { return folder.filePath(QString::fromUtf8(name)); }
        void put(const char *name, const QByteArray &text)
        {
            writeFile(path(name), text);
            // Later than any edit in the store so far.
            clock.advance(1min);
            QFile file(path(name));
            QVERIFY(file.open(QIODevice::Append));
            QVERIFY(file.setFileTime(clock.local(clock.now()), QFile::FileModificationTime));
        }
        void move(const char *from, const char *to) const
        {
            QVERIFY(QDir().mkpath(QFileInfo(path(to)).path()) && QDir().rename(path(from), path(to)));
        }
        ImportSummary bring(const char *name) { return importFile(path(name)); }
        /// `parent/title=text` for each memory, sorted.
        QString tree()
        {
            QHash<QUuid, QString> titles;
            const QList<Record> memories = all(Kind::Memory);
            for (const Record &memory : memories)
                titles.insert(memory.uid, memory.title + u'/');
            QStringList lines;
            for (const Record &memory : memories)
                lines << titles.value(memory.parent) + memory.title + u'=' + memory.body;
            lines.sort();
            return lines.join(u"; "_s);
        }
    };

private slots:
    void foldersOfOneNameStayApart_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::newRow("folders") << "alder/bank"_ba << "birch/bank"_ba;
        QTest::newRow("files") << "alder/bank/now.md"_ba << "birch/bank/now.md"_ba;
        QTest::newRow("one of each") << "alder/bank/now.md"_ba << "birch/bank"_ba;
    }

    void foldersOfOneNameStayApart()
    {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        Disk d;
        d.put("alder/bank/now.md", "Printer");
        d.put("birch/bank/now.md", "Tides");
        for (int round = 0; round < 2; ++round) {
            d.bring(first);
            d.bring(second);
            QCOMPARE(d.tree(), u"now (birch)=Tides; now=Printer"_s);
        }
        d.put("birch/bank/now.md", "Moon");
        d.put("alder/bank/now.md", "Ink");
        QCOMPARE(d.bring(first).changed, 1);
        QCOMPARE(d.bring(second).changed, 1);
        QCOMPARE(d.tree(), u"now (birch)=Moon; now=Ink"_s);
    }

    void anotherFolderIsNotTheFirstBecauseThatIsGone()
    {
        Disk d;
        for (const char *name : {"a/bank/rules.md", "b/bank/rules.md"})
            d.put(name, "Template");
        d.put("a/bank/now.md", "Printer");
        d.put("b/bank/now.md", "Tides");
        d.bring("a/bank");
        QVERIFY(QDir(d.path("a")).removeRecursively());
        QCOMPARE(d.bring("b/bank").known, 1);
        QCOMPARE(d.tree(), u"now (b)=Tides; now=Printer; rules=Template"_s);
    }

    void aCopyIsKnownUntilItDiffers()
    {
        Disk d;
        d.put("work/plan.md", "One");
        d.put("home/plan.md", "One");
        d.bring("work");
        QCOMPARE(d.bring("home").known, 1);
        d.put("home/plan.md", "Two");
        d.bring("home");
        d.put("work/plan.md", "Three");
        d.bring("work");
        QCOMPARE(d.tree(), u"plan (home)=Two; plan=Three"_s);
    }

    void aFolderThatMovedToAnotherDiskIsKnown()
    {
        Disk d;
        const auto fill = [&d](const QByteArray &root, const QByteArray &last) {
            d.put(root + "/a.md", "A");
            d.put(root + "/b.md", "B");
            d.put(root + "/c.md", last);
        };
        fill("old/vault", "C");
        d.bring("old/vault");
        fill("new/notes", "Edited");
        QVERIFY(QDir(d.path("old")).removeRecursively());
        d.bring("new/notes");
        QCOMPARE(d.tree(), u"a=A; b=B; c=Edited"_s);
    }

    void whatAnotherMachineImportedIsToldByItsText()
    {
        Disk there;
        there.put("bank/a.md", "A");
        there.put("bank/b.md", "B");
        there.put("bank/c.md", "C");
        there.bring("bank");
        QCOMPARE(there.memory({u"a"_s}).record.uid, derivedUid({u"markdown"_s, u"bank"_s, u"a"_s}));

        Disk here;
        here.importFile(there.exportAs(u"all.db"_s));
        here.clock.advance(1h);
        here.put("other/bank/c.md", "Other");
        here.bring("other/bank");
        here.put("same/bank/a.md", "A");
        here.put("same/bank/b.md", "B");
        here.put("same/bank/c.md", "Edited");
        here.bring("same/bank");
        QCOMPARE(here.tree(), u"a=A; b=B; c (other)=Other; c=Edited"_s);
    }

    void followsANoteThatMovesOrIsRenamed()
    {
        Disk d;
        d.put("vault/Inbox/Untitled.md", "Bees");
        d.put("vault/Garden/Pond.md", "Net");
        d.bring("vault");
        d.move("vault/Inbox/Untitled.md", "vault/Garden/Hive.md");
        const ImportSummary moved = d.bring("vault");
        QCOMPARE(moved.changed, 1);
        QCOMPARE(d.tree(), u"Garden/Hive=Bees; Garden/Pond=Net; Garden=; Inbox="_s);
        QVERIFY_OK(History(d.store, Caller::window()).undo(moved.change));
        QCOMPARE(d.bring("vault").changed, 1);

        // As git moves one: a new file with the old text.
        QVERIFY(QFile::remove(d.path("vault/Garden/Pond.md")));
        d.put("vault/Inbox/Lake.md", "Net");
        d.put("vault/Inbox/Untitled.md", "Wasps");
        d.put("vault/Garden/Hive.md", "More bees");
        d.bring("vault");
        QCOMPARE(d.tree(), u"Garden/Hive=More bees; Garden=; Inbox/Lake=Net; Inbox/Untitled=Wasps; Inbox="_s);
        QVERIFY(!d.bring("vault").changesAnything());
    }

    void whatWasDoneHereOutlastsARenaming()
    {
        Disk d;
        for (const char *name : {"a", "b", "c"})
            d.put("vault/"_ba + name + ".md", name);
        d.bring("vault");
        d.clock.advance(1min);
        d.edit(d.memory({u"a"_s}).record, Patch().set(&Content::body, u"Mine"_s));
        d.edit(d.memory({u"c"_s}).record, Patch().set(&Content::title, u"Named here"_s));
        QVERIFY_OK(d.records().remove({d.memory({u"b"_s}).record.id}));
        d.move("vault/a.md", "vault/x.md");
        d.move("vault/b.md", "vault/y.md");
        d.put("vault/c.md", "Rewritten");
        d.bring("vault");
        QCOMPARE(d.tree(), u"Named here=Rewritten; x=Mine"_s);
    }

    void aMoveMakesNothingPublic()
    {
        Disk d;
        d.put("vault/health/scan.md", "Secret");
        d.bring("vault");
        d.edit(d.memory({u"health"_s}).record, Patch().set(&Content::isPrivate, true));
        d.move("vault/health/scan.md", "vault/scan.md");
        d.bring("vault");
        QCOMPARE(d.tree(), u"health/scan=Secret; health="_s);
    }

    void aNameInAnotherUnicodeFormIsTheSame()
    {
        Disk d;
        d.put("vault/Cafe\u0301/Cre\u0300me.md", "Old");
        d.bring("vault");
        QVERIFY(QDir(d.path("vault/Cafe\u0301")).removeRecursively());
        d.put("vault/Caf\u00e9/Cr\u00e8me.md", "New");
        QCOMPARE(d.bring("vault").added.total(), 0);
        QCOMPARE(d.memory({u"Caf\u00e9"_s, u"Cr\u00e8me"_s}).record.body, u"New"_s);
    }

    void leavesOutWhatGitIgnores()
    {
        Disk d;
        d.put("code/app/.gitignore", "vendor/\n/build\n*.gen.md\n!kept.gen.md\n");
        for (const char *name : {"docs/why", "docs/api.gen", "kept.gen", "vendor/ink/README", "build/index"})
            d.put("code/app/"_ba + name + ".md", name);
        QCOMPARE(QProcess::execute(u"git"_s, {u"init"_s, u"-q"_s, d.path("code/app")}), 0);
        QCOMPARE(d.bring("code").remarks,
                 QStringList{u"Left out, since git ignores them: app/build, app/docs/api.gen.md, app/vendor."_s});
        QCOMPARE(d.tree(), u"app/docs=; app/kept.gen=kept.gen; app=; docs/why=docs/why"_s);
        QCOMPARE(d.bring("code/app/docs").added.memories, 1);
        QCOMPARE(d.bring("code/app/build").added.memories, 1);
        QCOMPARE(d.bring("code/app/vendor/ink").added.memories, 1);
    }
};

DAYBOOK_TEST(NoteFoldersTest);
#include "NoteFoldersTest.moc"
