#include "core/history/History.h"
#include "core/journal/Statistics.h"
#include "core/search/Search.h"
#include "core/storage/LocalValues.h"
#include "tests/core/transfer/TransferStore.h"
#include "tests/support/Privacy.h"

#include <QDirIterator>
#include <QRandomGenerator>

using namespace daybook;
using namespace daybook::test;

namespace {

/// Fills every field of a store with text that formats tend to trip over.
class AwkwardContent
{
public:
    AwkwardContent(TransferStore &store, quint32 seed) : m_store(store), m_random(seed) {}

    void fill()
    {
        QList<QUuid> parents{QUuid()};
        for (int i = 0; i < 45; ++i) {
            const auto kind = Kind(m_random.bounded(3));
            Content content{.createdAt = time(),
                            .project = text(0),
                            .title = kind == Kind::Note ? QString() : text(1),
                            .body = text(0) + text(0),
                            .tags = {text(0).simplified(), text(0).simplified()},
                            .isPrivate = oneIn(6),
                            .isPinned = oneIn(3)};
            if (oneIn(2))
                content.updatedAt = time();
            if (kind == Kind::Memory) {
                content.author = text(0);
                content.parent = parents[m_random.bounded(parents.size())];
            }
            // The store refuses some, such as a blank title or a name that is taken.
            for (int twin = oneIn(5) ? 0 : 1; twin < 2; ++twin) {
                const Result<Written> written = m_store.records().add(kind, content);
                if (written && kind == Kind::Memory) {
                    parents << written->record.uid;
                    noteAccess(written->record);
                } else if (written && oneIn(8)) {
                    must(m_store.records().remove({written->record.id}));
                }
            }
        }
    }

private:
    bool oneIn(int chances) { return m_random.bounded(chances) == 0; }
    Instant time()
    {
        return Instant(std::chrono::microseconds(m_random.bounded(qint64{4'000'000'000'000'000}))) - 24h * 9000;
    }

    QString text(int least)
    {
        static const QStringList pieces =
            u"word¦Word¦ ¦\n¦\r\n¦\r¦\t¦,¦;¦\"¦'¦=¦-¦@¦+¦\n---\n¦: ¦ #¦/¦\\¦..¦.md¦CON¦%1¦null¦007¦é¦账本¦👩‍💻¦[¦{¦*¦\x7f¦\u0085¦\u00a0¦\u2028¦\ufeff¦title,date"_s
                .split(u'¦');
        QString text;
        for (int count = m_random.bounded(least, 5); count > 0; --count)
            text += pieces[m_random.bounded(pieces.size())];
        return text;
    }

    void noteAccess(const Record &memory)
    {
        must(m_store.store.write(Caller::window(), Action::Edit, [&](Transaction &tx) {
            accesses::raise(tx.sql(), memory.id, {m_random.bounded(1, 9), time()});
            return Result<>();
        }));
    }

    TransferStore &m_store;
    QRandomGenerator m_random;
};

/// Every byte of a file, or every name and byte in a folder.
QByteArray everyByteAt(const QString &path)
{
    if (!QFileInfo(path).isDir())
        return readFile(path);
    QByteArray bytes;
    for (QDirIterator files(path, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        bytes += file.toUtf8() + readFile(file);
    }
    return bytes;
}

} // namespace

class ExportTest : public QObject
{
    Q_OBJECT

    static void addNames(const QStringList &names)
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : names)
            QTest::newRow(qPrintable(name)) << name;
    }
    static void addEveryFormat() { addNames({u"a.db"_s, u"a.json"_s, u"a.csv"_s, u"a.md"_s, u"folder"_s}); }

private slots:
    void exportThenImportLosesNothing_data() { addNames({u"a.db"_s, u"a.json"_s, u"a.csv"_s, u"folder"_s}); }
    void exportThenImportLosesNothing()
    {
        QFETCH(QString, name);
        const QList<Kind> kinds = name == u"a.csv" ? QList{Kind::Entry} : QList{Kind::Entry, Kind::Memory, Kind::Note};
        for (quint32 seed = 1; seed <= 5; ++seed) {
            TransferStore source;
            source.clock.setZone("Asia/Tokyo");
            AwkwardContent(source, seed).fill();
            QVERIFY(source.dump(kinds).size() > 5);
            const QString path = source.exportAs(name);

            TransferStore target;
            target.clock.setZone("America/Los_Angeles");
            QCOMPARE(target.skips(target.importFile(path)), QString());
            QCOMPARE(target.dump(), source.dump(kinds));
            QVERIFY(!target.importFile(path).changesAnything());
            QVERIFY(!source.importFile(path).changesAnything());
        }
    }

    void anAdoptedJournalComesBackUnchanged_data() { exportThenImportLosesNothing_data(); }
    void anAdoptedJournalComesBackUnchanged()
    {
        QFETCH(QString, name);
        TransferStore source;
        source.startFrom(fixture(u"samples/journal.db"_s));
        TransferStore target;
        target.importFile(source.exportAs(name));
        QCOMPARE(target.dump(), source.dump());
    }

    void theJsonFormatIsAPromise()
    {
        TransferStore t;
        t.importFile(fixture(u"transfer/daybook-1.json"_s));
        // But for the keys that were added since, which say nothing here.
        static const QRegularExpression added(
            uR"re(,"(replaces|files|branch|commit|status|confirmed|source|properties|links|replaced_by)":(\[\]|null|false|\{\}))re"_s);
        QCOMPARE(QString::fromUtf8(readFile(t.exportAs(u"a.json"_s))).remove(added).toUtf8(),
                 readFile(fixture(u"transfer/daybook-1.json"_s)));
    }

    void aDatabaseOpensAsAStoreAndAsAJournal()
    {
        TransferStore t;
        t.startFrom(fixture(u"samples/journal.db"_s));
        const Record edited = t.edit(t.all(Kind::Entry).first(), Patch().set(&Content::title, u"Zebra"_s));
        QVERIFY_OK(t.records().remove(Kind::Entry, 26));
        QVERIFY_OK(t.store.write(Caller::window(), Action::Edit, [](Transaction &tx) {
            local::setValue(tx.sql(), u"remote"_s, u"onlyhere"_s);
            return Result<>();
        }));
        const QString path = t.exportAs(u"a.db"_s);
        QVERIFY(!readFile(path).contains("onlyhere"));
        QVERIFY(isForThisUserAlone(path));
        {
            Connection sql(path, Connection::Mode::ReadOnly);
            QCOMPARE(sql.value<QString>("PRAGMA integrity_check"), u"ok"_s);
            QCOMPARE(sql.value("SELECT count(*) FROM local_values"), 0);
            QCOMPARE(sql.value("SELECT count(*) FROM journal_entries"), 24);
            QCOMPARE(sql.value<QString>("SELECT created_at || ' ' || tags FROM journal_entries WHERE id = 7"),
                     u"2024-09-24 22:29:49 bugfix,http"_s);
        }

        TransferStore opened;
        opened.startFrom(path);
        QCOMPARE(opened.dump(), t.dump());
        QCOMPARE(must(Statistics(opened.store, Caller::window()).totals()).projects,
                 must(Statistics(t.store, Caller::window()).totals()).projects);
        QCOMPARE(must(Search(opened.store, Caller::window()).entries({.query = u"zebra"_s}, {})).entries.size(), 1);
        QCOMPARE(must(History(opened.store, Caller::window()).versions(edited.id)).size(), 2);
        QVERIFY(opened.addEntry(u"Next"_s).number > 26);
    }

    void holdsNoTraceOfPrivateRecords_data() { addEveryFormat(); }
    void holdsNoTraceOfPrivateRecords()
    {
        QFETCH(QString, name);
        TransferStore t;
        t.addEntry(u"Public"_s);
        const Content secret{
            .project = u"xyzzyproject"_s, .title = u"xyzzytitle"_s, .body = u"xyzzybody"_s, .tags = {u"xyzzytag"_s}};
        QList<Record> hidden;
        for (const Kind kind : {Kind::Entry, Kind::Entry, Kind::Memory, Kind::Note}) {
            const Record record = t.edit(t.add(kind, secret), Patch().set(&Content::body, u"xyzzylater"_s));
            hidden << t.edit(record, Patch().set(&Content::isPrivate, true));
        }
        hidden << t.add(Kind::Memory, {.title = u"xyzzychild"_s, .parent = hidden[2].uid});
        QVERIFY_OK(t.records().remove({hidden[1].id}));
        QVERIFY(everyByteAt(t.exportAs(u"own-"_s + name)).contains("xyzzy"));

        const Caller agent = Caller::agent(u"client"_s);
        const QByteArray bytes =
            everyByteAt(t.exportAs(name, {}, agent))
            + everyByteAt(t.exportAs(u"chosen-"_s + name, {.records = QList{hidden[0].id, hidden[4].id}}, agent));
        QVERIFY(bytes.contains("Public"));
        QVERIFY(!bytes.contains("xyzzy"));
        for (const Record &record : std::as_const(hidden))
            QVERIFY(!bytes.contains(record.uid.toRfc4122())
                    && !bytes.contains(record.uid.toByteArray(QUuid::WithoutBraces)));
        if (name.endsWith(u".db")) {
            Connection sql(t.folder.filePath(name), Connection::Mode::ReadOnly);
            QCOMPARE(sql.value("SELECT count(*) FROM changes"), 1);
            QCOMPARE(sql.value("SELECT sum(hidden) FROM counts"), 0);
            QCOMPARE(sql.value("SELECT count(*) FROM earlier_versions"), 0);
        }
    }

    void takesAProjectAPeriodOrASelection_data() { addNames({u"a.db"_s, u"a.json"_s, u"folder"_s}); }
    void takesAProjectAPeriodOrASelection()
    {
        QFETCH(QString, name);
        TransferStore t;
        const Record old =
            t.add(Kind::Entry, {.createdAt = utc("2020-01-01 00:00:00"), .project = u"a"_s, .title = u"Old"_s});
        t.add(Kind::Entry, {.project = u"b"_s, .title = u"New"_s});
        t.add(Kind::Note, {.project = u"a"_s, .body = u"Note"_s});
        const Record top = t.add(Kind::Memory, {.title = u"top"_s});
        const Record middle = t.add(Kind::Memory, {.project = u"a"_s, .title = u"middle"_s, .parent = top.uid});
        t.add(Kind::Memory, {.title = u"leaf"_s, .parent = middle.uid});
        t.add(Kind::Memory, {.title = u"aside"_s, .parent = top.uid});

        int made = 0;
        const auto broughtBack = [&](const ExportScope &scope) {
            return TransferStore().importFile(t.exportAs(QString::number(++made) + name, scope)).added.text();
        };
        QCOMPARE(broughtBack({.project = u"a"_s}), u"1 entry, 3 memories and 1 note"_s);
        QCOMPARE(broughtBack({.range = {.start = utc("2026-01-01 00:00:00")}}), u"1 entry"_s);
        QCOMPARE(broughtBack({.records = QList{old.id, middle.id}}), u"1 entry and 3 memories"_s);
    }

    void aPeriodInMarkdownIsAReport()
    {
        TransferStore t;
        t.clock.setZone("Asia/Tokyo");
        t.add(Kind::Entry, {.createdAt = utc("2026-12-21 16:00:00"), .title = u"Idea"_s});
        t.add(Kind::Entry, {.createdAt = utc("2026-12-22 01:00:00"),
                            .project = u"shop"_s,
                            .title = u"Cart"_s,
                            .body = u"# Why\n```sh\n# kept"_s,
                            .tags = {u"ui"_s}});
        t.add(Kind::Entry, {.createdAt = utc("2026-12-01 01:00:00"), .title = u"Too early"_s});
        const QString path = t.exportAs(u"week.md"_s, {.range = t.clock.days({2026, 12, 21}, {2026, 12, 27})});
        QCOMPARE(QString::fromUtf8(readFile(path)).section(u'\n', 2),
                 u"# Report · 2026-12-21 to 2026-12-27\n\n2 entries, exported on Friday, 25 December 2026.\n\n"
                 u"## shop\n\n### Tuesday, 22 December 2026\n\n#### Cart\n\n10:00 · `ui`\n\n##### Why\n```sh\n# "
                 u"kept\n```\n\n"
                 u"## No project\n\n### Tuesday, 22 December 2026\n\n#### Idea\n\n01:00\n"_s);
        QVERIFY_FAILS(importPath(t.store, Caller::window(), path), u"for reading"_s);
    }

    void formulasStayText()
    {
        TransferStore t;
        t.add(Kind::Entry, {.project = u"@x"_s, .title = u"=1+1"_s, .body = u"- item"_s, .tags = {u"+1"_s}});
        QVERIFY_CONTAINS(QString::fromUtf8(readFile(t.exportAs(u"a.csv"_s))),
                         u"\"'@x\",\"'=1+1\",\"'- item\",\"'+1\""_s);
    }

    void fileNamesAreSafeEverywhere()
    {
        TransferStore t;
        for (const QString &name :
             {u"../up"_s, u"CON"_s, u"Plan"_s, u"plan"_s, u"a:b?"_s, u"..."_s, u"账"_s.repeated(900)})
            t.add(Kind::Memory, {.title = name});
        QCOMPARE(QDir(t.exportAs(u"folder"_s) + u"/memories"_s).entryList(QDir::Files, QDir::Name),
                 (QStringList{u"-up.md"_s, u"Plan.md"_s, u"_.md"_s, u"_CON.md"_s, u"a-b-.md"_s, u"plan (2).md"_s,
                              u"账"_s.repeated(33) + u".md"_s}));

        QUuid parent;
        for (int depth = 0; depth < 64; ++depth)
            parent = t.add(Kind::Memory, {.title = u"long "_s.repeated(100), .parent = parent}).uid;
        QCOMPARE(TransferStore().importFile(t.exportAs(u"deep"_s)).added.memories, 71);
    }

    void neverReplacesWhatItShouldNot()
    {
        TransferStore t;
        t.addEntry(u"One"_s);
        const auto attempt = [&](const QString &path, bool mayReplace) {
            return exportTo(t.store, Caller::window(), path, must(exportFormatOf(path)), {.mayReplace = mayReplace});
        };
        const QString taken = t.folder.filePath(u"taken/a.json"_s);
        writeFile(taken, "mine");
        QVERIFY_FAILS(attempt(taken, false), u"already exists"_s);
        QVERIFY_FAILS(attempt(t.folder.filePath(u"taken"_s), true), u"never replaced"_s);
        QCOMPARE(readFile(taken), "mine"_ba);
        QVERIFY_OK(attempt(taken, true));
        QVERIFY(readFile(taken).contains("One"));

        const QString link = t.folder.filePath(u"link.db"_s);
        QVERIFY(ThisSystem == System::Windows || QFile::link(t.store.path(), link));
        QVERIFY_FAILS(attempt(t.store.path(), true), u"the store itself"_s);
        QVERIFY_FAILS(attempt(ThisSystem == System::Windows ? t.store.path().toUpper() : link, true),
                      u"the store itself"_s);
        QCOMPARE(t.all(Kind::Entry).size(), 1);
        QVERIFY_FAILS(exportFormatOf(u"a.xlsx"_s), u".csv"_s);
    }

    void aStopLeavesNothingBehind_data() { addEveryFormat(); }
    void aStopLeavesNothingBehind()
    {
        QFETCH(QString, name);
        TransferStore t;
        t.startFrom(fixture(u"samples/journal.db"_s));
        const QDir out(t.folder.filePath(u"out"_s));
        const std::stop_source stop;
        const Task task{stop.get_token(), [&](int percent) { return percent > 50 && stop.request_stop(); }};
        QVERIFY_FAILS(
            exportTo(t.store, Caller::window(), out.filePath(name), must(exportFormatOf(name)), {.task = task}),
            u"Cancelled"_s);
        QCOMPARE(out.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot), QStringList());
    }
};

DAYBOOK_TEST(ExportTest);
#include "ExportTest.moc"
