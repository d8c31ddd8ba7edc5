#include "core/history/History.h"
#include "core/transfer/Import.h"
#include "tests/core/merge/Machine.h"

namespace daybook::test {

class MergeUndoTest : public QObject
{
    Q_OBJECT

private slots:
    void oneUndoTakesBackAMergeAndMergingAgainReturnsIt()
    {
        Machine a;
        Machine b;
        const QUuid edited = a.addEntry(u"edited there"_s, u"first"_s).uid;
        const QUuid removed = a.addEntry(u"removed there"_s).uid;
        b.mergeFrom(a);
        const QUuid own = b.addEntry(u"only here"_s).uid;
        a.setBody(edited, u"second"_s);
        a.setBody(edited, u"third"_s);
        a.remove(removed);
        a.addMemory({}, u"parent"_s);
        const QUuid child = a.addMemory({u"parent"_s}, u"child"_s);
        History history(b.store, Caller::window());

        for (int round = 0; round < 3; ++round) {
            const ImportSummary merged = must(importPath(b.store, Caller::window(), a.store.path()));
            QCOMPARE(merged.added, Tally{.memories = 2});
            QCOMPARE(merged.changed, 2);
            QCOMPARE(b.record(edited).body, u"third"_s);
            QCOMPARE(b.memory({u"parent"_s, u"child"_s}).uid, child);
            QCOMPARE(must(history.list({})).first().text(), u"Merged 4 records"_s);
            QCOMPARE(must(history.details(merged.change, {})).total, 4);

            QCOMPARE(must(history.undo(merged.change)).count, 4);
            QCOMPARE(b.record(edited).body, u"first"_s);
            QVERIFY(b.record(removed).isLive() && b.record(own).isLive());
            QCOMPARE(b.count(Kind::Memory), 0);
            QVERIFY_FAILS(history.undo(merged.change), u"undone already");
        }
    }

    void aLaterEditIsNotLost()
    {
        Machine a;
        Machine b;
        const QUuid uid = a.addEntry(u"theirs"_s).uid;
        const ChangeId merge = b.mergeFrom(a).change;
        b.setBody(uid, u"mine"_s);
        QVERIFY_FAILS(History(b.store, Caller::window()).undo(merge), u"has been changed since");
        QCOMPARE(b.mergeFrom(a).change, 0);
    }

    void aPurgeThatCameWithItStays()
    {
        Machine a;
        Machine b;
        const QUuid purged = a.addEntry(u"secret"_s).uid;
        b.mergeFrom(a);
        a.purge(purged);
        a.addEntry(u"new"_s);
        QCOMPARE(must(History(b.store, Caller::window()).undo(b.mergeFrom(a).change)).count, 1);
        QCOMPARE(b.record(purged).state, State::Purged);
        QCOMPARE(b.count(Kind::Entry), 0);
    }
};

DAYBOOK_TEST(MergeUndoTest);

} // namespace daybook::test

#include "MergeUndoTest.moc"
