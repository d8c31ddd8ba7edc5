#include "core/base/Limits.h"
#include "core/history/History.h"
#include "core/history/Trash.h"
#include "tests/core/merge/Machine.h"

using namespace daybook;
using namespace daybook::test;

class MergeTest : public QObject
{
    Q_OBJECT

private:
    /// Each merges the other's file as it was before either merged, so both repair at once.
    static void mergeAtOnce(Machine &a, Machine &b)
    {
        Machine copyOfA;
        copyOfA.mergeFrom(a);
        a.mergeFrom(b);
        b.mergeFrom(copyOfA);
        a.checkTree();
        b.checkTree();
        QCOMPARE(a.contents(), b.contents());
    }

private slots:
    void bringsEverythingOnceAndLeavesTheSource()
    {
        Machine a;
        Machine b;
        a.startFrom(fixture(u"samples/journal.db"_s));
        const QUuid memory = a.addMemory({}, u"editor"_s, u"vim"_s);
        a.setBody(memory, u"helix"_s);
        must(MemoryTree(a.store, Caller::window()).read({u"editor"_s}));
        a.store.database().close();
        const QByteArray source = readFile(a.store.path());

        const merge::Outcome first = must(mergeFile(b.store, a.store.path()));
        const ChangeId latest = must(History(b.store, Caller::window()).latest());
        const merge::Outcome second = must(mergeFile(b.store, a.store.path()));

        QCOMPARE(readFile(a.store.path()), source);
        QCOMPARE(first.added.entries, a.count(Kind::Entry));
        QCOMPARE(first.added.memories, 1);
        QCOMPARE(second.added.total() + second.changed, 0);
        QCOMPARE(second.skipped, first.added.total());
        QCOMPARE(must(History(b.store, Caller::window()).latest()), latest);
        QCOMPARE(b.contents(), a.contents());
        QCOMPARE(must(b.records().get(Kind::Entry, 7)).title, u"Docs route returns 404"_s);
        QCOMPARE(must(History(b.store, Caller::window()).versions(b.record(memory).id)).size(), 2);
        QCOMPARE(must(MemoryTree(b.store, Caller::window()).find({u"editor"_s})).access.count, 1);
    }

    void cancellingChangesNothing()
    {
        Machine a;
        Machine b;
        a.addEntry(u"one"_s);
        const std::stop_source stop;
        const Task task{stop.get_token(), [&](int) { stop.request_stop(); }};
        QVERIFY_FAILS(mergeFile(b.store, a.store.path(), Caller::window(), task), u"Cancelled");
        QCOMPARE(b.count(Kind::Entry), 0);
    }

    void refusesItselfAndOtherFiles()
    {
        Machine a;
        must(a.store.open());
        const auto mergePath = [&](const QString &path) { return mergeFile(a.store, path); };
        QVERIFY_FAILS(mergePath(a.store.path()), u"itself");
        QVERIFY_FAILS(mergePath(a.folder.filePath(u"none.db"_s)), u"no file");
        writeFile(a.folder.filePath(u"old.db"_s), readFile(fixture(u"samples/journal.db"_s)));
        QVERIFY_FAILS(mergePath(a.folder.filePath(u"old.db"_s)), u"not a Daybook store");

        Machine damaged;
        damaged.addEntry(u"title"_s);
        Connection(damaged.store.path()).execute("UPDATE changes SET role = 99");
        QVERIFY_FAILS(mergePath(damaged.store.path()), u"damaged");
    }

    void bringsWhatAnotherProgramWroteToTheSource()
    {
        Machine a;
        Machine b;
        must(a.store.open());
        Connection(a.store.path()).execute("INSERT INTO journal_entries(title, description) VALUES('outside', '')");
        QCOMPARE(b.mergeFrom(a).added.total(), 1);
        QCOMPARE(a.mergeFrom(b).added.total(), 0);
    }

    void editsOfDifferentFieldsBothSurvive()
    {
        Machine a;
        Machine b;
        const QUuid entry = a.addEntry(u"title"_s, u"old"_s).uid;
        b.mergeFrom(a);
        a.edit(entry, Patch().set(&Content::tags, {u"retagged"_s}));
        b.setBody(entry, u"new"_s);
        mergeAtOnce(a, b);
        QCOMPARE(a.record(entry).body, u"new"_s);
        QCOMPARE(a.record(entry).tags, QStringList{u"retagged"_s});
        QVERIFY(a.conflicts().isEmpty());
    }

    void concurrentEditsAreFlaggedUntilSettled_data()
    {
        QTest::addColumn<bool>("usesOther");
        QTest::newRow("keep the current text") << false;
        QTest::newRow("use the other text") << true;
    }

    void concurrentEditsAreFlaggedUntilSettled()
    {
        QFETCH(bool, usesOther);
        Machine a;
        Machine b;
        const QUuid entry = a.addEntry(u"title"_s, u"old"_s).uid;
        b.mergeFrom(a);
        a.setBody(entry, u"draft"_s);
        a.setBody(entry, u"earlier"_s);
        b.clock.advance(1min);
        b.setBody(entry, u"later"_s);
        mergeAtOnce(a, b);
        for (Machine *machine : {&a, &b}) {
            QCOMPARE(machine->conflicts().size(), 1);
            QCOMPARE(machine->conflicts().first().current.text, u"later"_s);
            QCOMPARE(machine->conflicts().first().other.text, u"earlier"_s);
        }

        // An agent's next edit must not make the flag vanish before the person has seen it.
        must(a.records(Caller::agent(u"claude"_s)).edit(a.record(entry).id, Patch().set(&Content::body, u"latest"_s)));
        b.mergeFrom(a);
        QCOMPARE(b.conflicts().size(), 1);

        const qint64 id = b.conflicts().first().id;
        Conflicts conflicts(b.store, Caller::window());
        QVERIFY_OK(conflicts.settle(id, usesOther ? Conflicts::Choice::UseOther : Conflicts::Choice::KeepCurrent));
        QVERIFY_FAILS(conflicts.settle(id, Conflicts::Choice::UseOther), u"already");
        a.mergeFrom(b);
        QCOMPARE(a.record(entry).body, usesOther ? u"earlier"_s : u"latest"_s);
        QVERIFY(a.conflicts().isEmpty());
        QVERIFY(b.conflicts().isEmpty());
    }

    void aConflictSaysWhereItIsAndWhoseSideIsWhose()
    {
        Machine a;
        Machine b;
        a.addMemory({}, u"people"_s);
        const QUuid ada = a.addMemory({u"people"_s}, u"Ada"_s, u"old"_s);
        b.mergeFrom(a);
        a.setBody(ada, u"earlier"_s);
        b.clock.advance(1min);
        b.setBody(ada, u"later"_s);
        mergeAtOnce(a, b);
        Machine third;
        third.mergeFrom(a);
        const auto origins = [](Machine &machine) {
            const Conflict conflict = machine.conflicts().value(0);
            return QStringList{conflict.label, conflict.origin(conflict.current), conflict.origin(conflict.other)};
        };
        QCOMPARE(origins(a), (QStringList{u"people › Ada"_s, u"Another computer"_s, u"This computer"_s}));
        QCOMPARE(origins(b), (QStringList{u"people › Ada"_s, u"This computer"_s, u"Another computer"_s}));
        QCOMPARE(origins(third), (QStringList{u"people › Ada"_s, {}, {}}));
    }

    void bothValuesAreKeptWhereAFieldCanHoldThem()
    {
        Machine a;
        Machine b;
        const QUuid entry = a.addEntry(u"title"_s, u"old"_s).uid;
        b.mergeFrom(a);
        const Fields fields = Field::Title | Field::Body | Field::Tags | Field::Project;
        a.edit(entry, {fields, {.project = u"a"_s, .title = u"a"_s, .body = u"a"_s, .tags = {u"a"_s, u"x"_s}}});
        b.clock.advance(1min);
        b.edit(entry, {fields, {.project = u"b"_s, .title = u"b"_s, .body = u"b"_s, .tags = {u"b"_s, u"x"_s}}});
        mergeAtOnce(a, b);
        for (const Conflict &conflict : a.conflicts()) {
            QCOMPARE(Conflicts(a.store, Caller::window()).settle(conflict.id, Conflicts::Choice::KeepBoth).has_value(),
                     conflict.canKeepBoth());
        }
        b.mergeFrom(a);
        QCOMPARE(b.record(entry).title, u"b / a"_s);
        QCOMPARE(b.record(entry).body, u"b\n\n---\n\na"_s);
        QCOMPARE(b.record(entry).tags, (QStringList{u"a"_s, u"x"_s, u"b"_s}));
        QCOMPARE(b.conflicts().size(), 1);
        QCOMPARE(b.conflicts().first().field, Field::Project);
    }

    void anEditBeatsADeletionAndAPurgeBeatsAnEdit()
    {
        Machine a;
        Machine b;
        const QUuid removed = a.addEntry(u"removed"_s).uid;
        const QUuid purged = a.addEntry(u"purged"_s, u"zebrafinch"_s).uid;
        b.mergeFrom(a);
        b.setBody(removed, u"still wanted"_s);
        b.setBody(purged, u"zebrafinch again"_s);
        QVERIFY(b.filesHold("zebrafinch"));
        a.clock.advance(1h);
        a.remove(removed);
        a.purge(purged);
        mergeAtOnce(a, b);
        QVERIFY(a.record(removed).isLive());
        QCOMPARE(b.record(purged).state, State::Purged);
        QVERIFY(!a.filesHold("zebrafinch"));
        QVERIFY(!b.filesHold("zebrafinch"));
    }

    void sameNamedSiblingsBecomeOne()
    {
        Machine a;
        Machine b;
        b.clock.advance(1min);
        const QUuid onA = a.addMemory({}, u"tools"_s, u"from a"_s);
        const QUuid onB = b.addMemory({}, u"tools"_s, u"from b"_s);
        for (Machine *machine : {&a, &b})
            machine->addMemory({u"tools"_s}, u"shared"_s, u"same"_s);
        a.addMemory({u"tools"_s}, u"only a"_s);
        b.addMemory({u"tools"_s}, u"only b"_s);
        mergeAtOnce(a, b);
        Machine bystander;
        bystander.mergeFrom(a);

        for (Machine *machine : {&a, &b, &bystander}) {
            QCOMPARE(machine->count(Kind::Memory), 4);
            QCOMPARE(machine->memory({u"tools"_s}).uid.toString(), std::min(onA.toString(), onB.toString()));
            QCOMPARE(machine->conflicts().size(), 1);
            QCOMPARE(machine->conflicts().first().current.text, u"from b"_s);
            QCOMPARE(machine->conflicts().first().other.text, u"from a"_s);
        }
        must(Conflicts(a.store, Caller::window()).settle(a.conflicts().first().id, Conflicts::Choice::KeepCurrent));
        b.mergeFrom(a);
        QVERIFY(b.conflicts().isEmpty());
    }

    void aPrivateSiblingIsNotMergedIntoAPublicOne()
    {
        Machine a;
        Machine b;
        a.setPrivate(a.addMemory({}, u"health"_s, u"secret"_s), true);
        b.addMemory({}, u"health"_s);
        mergeAtOnce(a, b);
        QCOMPARE(a.memory({u"health"_s}).body, QString());
        QVERIFY(a.memory({u"health (private)"_s}).isHidden);
    }

    void crossedMovesLeaveNoCycle()
    {
        Machine a;
        Machine b;
        a.addMemory({}, u"home"_s);
        const QUuid x = a.addMemory({u"home"_s}, u"x"_s);
        const QUuid y = a.addMemory({u"home"_s}, u"y"_s);
        b.mergeFrom(a);
        a.move(x, y);
        b.clock.advance(1h);
        b.move(y, x);
        mergeAtOnce(a, b);
        QCOMPARE(a.memory({u"home"_s, u"y"_s, u"x"_s}).uid, x);
    }

    void aNewChildOutlivesItsParent()
    {
        Machine a;
        Machine b;
        const QUuid removed = a.addMemory({}, u"removed"_s);
        const QUuid sibling = a.addMemory({u"removed"_s}, u"sibling"_s);
        const QUuid purged = a.addMemory({}, u"purged"_s);
        const QUuid hidden = a.addMemory({}, u"hidden"_s);
        a.setPrivate(hidden, true);
        b.mergeFrom(a);
        b.addMemory({u"removed"_s}, u"child"_s);
        b.addMemory({u"purged"_s}, u"orphan"_s);
        b.addMemory({u"hidden"_s}, u"hidden orphan"_s);
        a.remove(removed);
        a.purge(purged);
        a.purge(hidden);
        mergeAtOnce(a, b);
        QVERIFY(a.memory({u"removed"_s, u"child"_s}).isLive());
        QCOMPARE(a.record(sibling).state, State::Trashed);
        QVERIFY(!a.memory({u"orphan"_s}).isHidden);
        QVERIFY(a.memory({u"hidden orphan"_s}).isHidden);
        QVERIFY(b.memory({u"hidden orphan"_s}).isHidden);
    }

    void twoDeepChainsStayWithinTheLimit()
    {
        Machine a;
        Machine b;
        const QUuid upper = a.addMemory({}, u"upper"_s);
        const QUuid lower = a.addMemory({}, u"lower"_s);
        b.mergeFrom(a);
        const auto grow = [](Machine &machine, QUuid end) {
            for (int level = 0; level < limits::TreeDepth / 2 + 2; ++level)
                end = machine.add(Kind::Memory, {.title = u"level"_s, .parent = end}).uid;
            return end;
        };
        a.move(lower, grow(a, upper));
        grow(b, lower);
        mergeAtOnce(a, b);
        QCOMPARE(a.count(Kind::Memory), limits::TreeDepth + 6);
    }

    void privateBeatsAConcurrentPublic()
    {
        Machine a;
        Machine b;
        const QUuid entry = a.addEntry(u"title"_s).uid;
        b.mergeFrom(a);
        a.setPrivate(entry, true);
        b.clock.advance(1h);
        b.setPrivate(entry, true);
        b.setPrivate(entry, false);
        mergeAtOnce(a, b);
        QVERIFY(a.record(entry).isPrivate && b.record(entry).isPrivate);
        b.setPrivate(entry, false);
        a.mergeFrom(b);
        QVERIFY(!a.record(entry).isPrivate);
    }

    void anEntryAdoptedAfterAnEditIsNotDoubled()
    {
        Machine a;
        Machine b;
        a.startFrom(fixture(u"samples/journal.db"_s));
        b.startFrom(fixture(u"samples/journal.db"_s));
        Connection(b.store.path()).execute("UPDATE journal_entries SET description = 'edited' WHERE id = 3");
        a.setBody(must(a.records().get(Kind::Entry, 3)).uid, u"edited"_s);
        a.setBody(must(a.records().get(Kind::Entry, 3)).uid, u"edited twice"_s);
        const qint64 entries = a.count(Kind::Entry);
        mergeAtOnce(a, b);
        QCOMPARE(b.count(Kind::Entry), entries);
        QCOMPARE(must(a.records().get(Kind::Entry, 3)).body, u"edited twice"_s);

        // The person has the last word.
        Trash trash(a.store, Caller::window());
        must(trash.restore(must(trash.everything())));
        b.mergeFrom(a);
        QCOMPARE(b.count(Kind::Entry), entries + 1);
    }

    void anAgentTouchesNothingPrivateAndPurgesNothing()
    {
        Machine a;
        Machine b;
        const QUuid privateHere = a.addEntry(u"private here"_s).uid;
        const QUuid purged = a.addEntry(u"purged there"_s).uid;
        b.mergeFrom(a);
        b.setPrivate(privateHere, true);
        a.setBody(privateHere, u"changed"_s);
        a.purge(purged);
        const QUuid privateThere = a.add(Kind::Entry, {.title = u"private there"_s, .isPrivate = true}).uid;

        const merge::Outcome tally = b.mergeFrom(a, Caller::agent(u"claude"_s));
        QCOMPARE(tally.added.total() + tally.changed + tally.skipped, 0);
        QCOMPARE(tally.purgesLeft, 1);
        QCOMPARE(b.record(privateHere).body, QString());
        QVERIFY(b.record(purged).isLive());
        QCOMPARE(b.record(privateThere).state, State::Absent);
    }

    void anAgentCannotMakeAPrivateMemoryGiveWay()
    {
        Machine a;
        Machine b;
        a.addMemory({}, u"health"_s);
        const QUuid mine = b.addMemory({}, u"health"_s);
        b.setPrivate(mine, true);

        QVERIFY_FAILS(mergeFile(b.store, a.store.path(), Caller::agent(u"claude"_s)), u"not available");
        QCOMPARE(b.record(mine).title, u"health"_s);
        QCOMPARE(b.count(Kind::Memory), 1);
        b.mergeFrom(a);
        QCOMPARE(b.record(mine).title, u"health (private)"_s);
    }

    void storesAgreeAfterRandomChanges_data()
    {
        QTest::addColumn<quint32>("seed");
        for (quint32 seed = 1; seed <= seedCount(8); ++seed)
            QTest::addRow("seed %u", seed) << seed;
    }

    void storesAgreeAfterRandomChanges()
    {
        QFETCH(quint32, seed);
        QRandomGenerator random(seed);
        Machine a;
        Machine b;
        for (int round = 0; round < 4; ++round) {
            for (int step = 0; step < 30; ++step)
                (random.bounded(2) == 0 ? a : b).changeAtRandom(random, seed % 2 == 0);
            Machine &first = random.bounded(2) == 0 ? a : b;
            Machine &second = &first == &a ? b : a;
            first.mergeFrom(second);
            second.mergeFrom(first);
            a.checkTree();
            b.checkTree();
            QCOMPARE(a.contents(), b.contents());
            const merge::Outcome again = first.mergeFrom(second);
            QCOMPARE(again.added.total() + again.changed, 0);
        }
    }
};

DAYBOOK_TEST(MergeTest);
#include "MergeTest.moc"
