#include "core/history/History.h"
#include "core/history/Trash.h"
#include "core/journal/Journal.h"
#include "core/journal/Statistics.h"
#include "core/memory/MemoryTree.h"
#include "core/records/Purging.h"
#include "core/records/RecordTable.h"
#include "core/search/IndexListener.h"
#include "core/search/Search.h"
#include "core/storage/Snapshot.h"
#include "tests/support/TempStore.h"

#include <QThread>

#include <future>

namespace daybook::test {

/// A pause with something to do meanwhile always commits, so these tests decide what happens between two transactions.
class StagingTest : public QObject
{
    Q_OBJECT

    struct Scene : TempStore
    {
        WiredStore other{store.options(), clock};
        Record old = addEntry(u"old walrus"_s, u"as it was"_s);

        /// Adds an entry and a memory and edits `old`, pauses for `meanwhile`, and ends with `outcome`.
        Result<> stage(const std::function<void()> &meanwhile, const Result<> &outcome = {})
        {
            return store.write({Caller::window(), Action::Import, WriteStyle::AllOrNothing}, [&](Transaction &tx) {
                tx.create(
                    Kind::Entry,
                    {.createdAt = tx.now(), .project = u"staged"_s, .title = u"new walrus"_s, .tags = {u"fresh"_s}});
                tx.create(Kind::Memory, {.createdAt = tx.now(), .title = u"imported"_s});
                tx.revise(old, Patch().set(&Content::body, u"rewritten"_s).appliedTo(old), State::Live);
                tx.pause(meanwhile);
                return outcome;
            });
        }
    };

    static QStringList titles(Store &store, const QString &query = {})
    {
        QStringList found;
        for (const Record &entry : must(Search(store, Caller::window()).entries({.query = query}, {})).entries)
            found << entry.title;
        return found;
    }

    static void checkWhole(Store &store, qint64 entries, qint64 memories)
    {
        const Totals totals = must(Statistics(store, Caller::window()).totals());
        QCOMPARE(totals.entries, entries);
        QCOMPARE(totals.memories, memories);
        QVERIFY(must(store.read([](Connection &sql) -> Result<bool> { return indexCoversRecords(sql); })));
        Connection sql(store.path());
        QCOMPARE(sql.value("SELECT count(*) FROM journal_entries"), entries);
        QCOMPARE(sql.value("SELECT count(*) FROM records"), entries + memories);
        QCOMPARE(sql.value("SELECT count(*) FROM long_work"), 0);
        QCOMPARE(sql.value("SELECT count(*) FROM counts WHERE staged_shown OR staged_hidden"), 0);
    }

    static Error failure() { return {ErrorCode::Invalid, u"broken on the last line"_s}; }

private slots:
    void othersWriteMeanwhileAndSeeNothingHalfDone()
    {
        Scene scene;
        QVERIFY_OK(scene.stage([&] {
            QCOMPARE(must(Journal(scene.other, Caller::window()).add({.title = u"between"_s})).record.number, 3);
            QCOMPARE(titles(scene.other), QStringList({u"between"_s, u"old walrus"_s}));
            QCOMPARE(titles(scene.other, u"walrus"_s), QStringList{u"old walrus"_s});
            QVERIFY_FAILS(Records(scene.other, Caller::window()).get(Kind::Entry, 2), u"not found");
            QVERIFY(must(MemoryTree(scene.other, Caller::window()).children({}, {})).items.isEmpty());
            const Totals totals = must(Statistics(scene.other, Caller::window()).totals());
            QCOMPARE(totals.entries, 2);
            QVERIFY(totals.projects.isEmpty() && totals.tags.isEmpty());
            QCOMPARE(must(Statistics(scene.other, Caller::window()).entriesPerDay()).first(), 2);
            QVERIFY_FAILS(History(scene.other, Caller::window()).undo(2), u"busy");
        }));
        QCOMPARE(titles(scene.other, u"walrus"_s), QStringList({u"new walrus"_s, u"old walrus"_s}));
        checkWhole(scene.other, 3, 1);

        QCOMPARE(must(History(scene.other, Caller::window()).undo(2)).count, 3);
        QCOMPARE(titles(scene.other), QStringList({u"between"_s, u"old walrus"_s}));
    }

    void aFailureTakesAllOfItBack()
    {
        Scene scene;
        QVERIFY_FAILS(
            scene.stage([&] { must(Journal(scene.other, Caller::window()).add({.title = u"between"_s})); }, failure()),
            u"last line");
        checkWhole(scene.other, 2, 0);
        QCOMPARE(must(scene.records().get(scene.old.id)).content(), scene.old.content());
        QCOMPARE(titles(scene.other, u"rewritten"_s), QStringList());
        QCOMPARE(must(History(scene.other, Caller::window()).list({})).size(), 2);
    }

    void theNextProgramTakesBackWorkThatWasCutOff()
    {
        Scene scene;
        TempStore survivor;
        QVERIFY_OK(scene.stage([&] { must(copyDatabase(scene.store.path(), survivor.store.path())); }));
        QCOMPARE(must(survivor.records().get(Kind::Entry, 1)).body, u"as it was"_s);
        checkWhole(survivor.store, 1, 0);
    }

    void aWriteOnTopOfStagedWorkSurvivesTheRollback()
    {
        Scene scene;
        const auto retitle = [&] {
            must(Records(scene.other, Caller::window()).edit(scene.old.id, Patch().set(&Content::title, u"mine"_s)));
        };
        QVERIFY_FAILS(scene.stage(retitle, failure()), u"last line");
        QCOMPARE(must(scene.records().get(scene.old.id)).title, u"mine"_s);
        checkWhole(scene.other, 1, 0);
    }

    void aMemoryThatStaysNeverLosesItsPlaceInTheTree()
    {
        Scene scene;
        const Record memory = scene.add(Kind::Memory, {.title = u"moved"_s});
        const auto moveBelowNew = [&](Transaction &tx) -> Result<> {
            const Record parent = tx.create(Kind::Memory, {.createdAt = tx.now(), .title = u"staged"_s});
            tx.revise(memory, Patch().set(&Content::parent, parent.uid).appliedTo(memory), State::Live);
            tx.pause([&] {
                must(Records(scene.other, Caller::window()).edit(memory.id, Patch().set(&Content::body, u"mine"_s)));
            });
            return failure();
        };
        QVERIFY_FAILS(scene.store.write({Caller::window(), Action::Import, WriteStyle::AllOrNothing}, moveBelowNew),
                      u"last line");
        QCOMPARE(must(MemoryTree(scene.other, Caller::window()).find({u"moved"_s})).record.body, u"mine"_s);
        checkWhole(scene.other, 1, 1);
    }

    void anotherProgramsEditOfAStagedRowSurvivesTheRollback()
    {
        Scene scene;
        const auto edit = [&] {
            Connection(scene.store.path()).execute("UPDATE journal_entries SET description = 'mine' WHERE id = 2");
        };
        QVERIFY_FAILS(scene.stage(edit, failure()), u"last line");
        QCOMPARE(must(scene.records().get(Kind::Entry, 2)).body, u"mine"_s);
        checkWhole(scene.other, 2, 0);
    }

    void anotherWritersEditIsNeverOverwritten()
    {
        Scene scene;
        const Record second = scene.addEntry(u"second"_s);
        const auto trashBoth = [&](Transaction &tx) -> Result<> {
            tx.revise(scene.old, scene.old, State::Trashed);
            tx.pause([&] {
                must(Records(scene.other, Caller::window()).edit(second.id, Patch().set(&Content::body, u"mine"_s)));
            });
            const Record current = records::byId(tx.sql(), second.id).value();
            tx.revise(current, current, State::Trashed);
            return {};
        };
        QVERIFY_FAILS(scene.store.write(Caller::window(), Action::Remove, trashBoth), u"changed meanwhile");
        QCOMPARE(must(scene.records().get(second.id)).body, u"mine"_s);
        checkWhole(scene.other, 2, 0);
    }

    void aPurgeThatWasCutOffIsFinished()
    {
        Scene scene;
        must(scene.records().remove({scene.old.id}));
        TempStore survivor;
        QVERIFY_OK(scene.store.write(
            {Caller::window(), Action::Purge, WriteStyle::Resumable}, [&](Transaction &tx) -> Result<> {
                purging::queue(tx.sql(), QList{scene.old.id});
                tx.pause([&] { must(copyDatabase(scene.store.path(), survivor.store.path())); });
                return {};
            }));
        const QString abandoned = survivor.store.path() + u".backups/0123.partial/restored.db"_s;
        writeFile(abandoned, "old walrus");

        Trash trash(survivor.store, Caller::window());
        QCOMPARE(must(trash.everything()), QList<RecordId>());
        QCOMPARE(must(trash.purge({})).uids, QList{scene.old.uid});
        QVERIFY(!(readFile(survivor.store.path()) + readFile(survivor.store.path() + u"-wal"_s)).contains("walrus"));
        QVERIFY(!QFile::exists(abandoned));
    }

    void theOldIndexServesWhileANewOneIsMade()
    {
        Scene scene;
        const Record last = scene.addEntry(u"last walrus"_s);
        // A waiting writer makes the rebuild pause at its first chance after a tenth of a second.
        std::future<void> writing;
        const auto meanwhile = [&](int) {
            if (writing.valid())
                return;
            writing = std::async(std::launch::async, [&] {
                WiredStore own(scene.store.options(), scene.clock);
                Records(own, Caller::window())
                    .edit(scene.old.id, Patch().set(&Content::title, u"old narwhal"_s))
                    .value();
                Journal(own, Caller::window()).add({.title = u"late narwhal"_s}).value();
            });
            while (FileLock::acquire(scene.store.path() + u".queue-lock"_s, 0ms))
                QThread::msleep(1);
            QThread::msleep(150);
        };
        QVERIFY_OK(scene.store.rebuild({.onProgress = meanwhile}));
        writing.get();
        QCOMPARE(titles(scene.other, u"narwhal"_s), QStringList({u"late narwhal"_s, u"old narwhal"_s}));
        QCOMPARE(titles(scene.other, u"walrus"_s), QStringList{last.title});
        checkWhole(scene.other, 3, 0);
    }

    void aLongPreviewRunsOnACopy()
    {
        Scene scene;
        QStringList paths;
        QVERIFY_OK(scene.store.preview({Caller::window(), Action::Import}, [&](Transaction &tx) -> Result<> {
            paths << tx.sql().path();
            tx.create(Kind::Entry, {.createdAt = tx.now(), .title = u"only previewed"_s});
            tx.pause([] {});
            return {};
        }));
        QCOMPARE(paths.size(), 2);
        QCOMPARE(paths.first(), scene.store.path());
        QVERIFY(paths.last() != paths.first() && !QFile::exists(paths.last()));
        checkWhole(scene.other, 1, 0);
    }

    void aStoppedAdoptionGoesOnAsOneChange()
    {
        TempStore temp;
        temp.startFrom(fixture(u"samples/journal.db"_s));
        const qint64 rows = *Connection(temp.store.path()).value("SELECT count(*) FROM journal_entries");
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY_FAILS(temp.store.open({stop.get_token()}), u"Cancelled");

        {
            // While another program adopts, an entry can be added, and a reader waits rather than see too little.
            const Database::Turn adopting = must(temp.store.database().tryTurn());
            StoreOptions hasty = temp.store.options();
            hasty.timeout = 50ms;
            WiredStore other(hasty, temp.clock);
            QVERIFY(must(Journal(other, Caller::window()).add({.title = u"meanwhile"_s})).record.number > rows);
            QVERIFY_FAILS(Statistics(other, Caller::window()).totals(), u"busy");
        }
        checkWhole(temp.store, rows + 1, 0);
        QCOMPARE(must(History(temp.store, Caller::window()).list({})).size(), 2);
    }

    void aSecondWithMoreRecordsThanKeysKeepsTheirOrder()
    {
        TempStore temp;
        constexpr int Count = 4'200;
        const Instant second = utc("2020-01-01 00:00:00");
        temp.add(Kind::Entry, {.createdAt = second + 1h, .title = u"later"_s});
        must(temp.store.write(Caller::window(), Action::Import, [&](Transaction &tx) -> Result<> {
            for (int number = 0; number < Count; ++number)
                tx.create(Kind::Entry, {.createdAt = second, .title = QString::number(number)});
            return {};
        }));
        QCOMPARE(titles(temp.store).first(3), QStringList({u"later"_s, u"4199"_s, u"4198"_s}));
        checkWhole(temp.store, Count + 1, 0);
    }
};

DAYBOOK_TEST(StagingTest);

} // namespace daybook::test

#include "StagingTest.moc"
