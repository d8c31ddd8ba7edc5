#include "core/backup/Backups.h"
#include "core/history/History.h"
#include "core/journal/Journal.h"
#include "core/sync/Settings.h"
#include "tests/core/sync/BareRemote.h"

using namespace daybook;
using namespace daybook::test;

class WithdrawalTest : public QObject
{
    Q_OBJECT

private slots:
    void whatIsPrivateOrExcludedNeverLeaves()
    {
        const BareRemote remote;
        Machine a;
        const QUuid entry = a.add(Kind::Entry, {.title = u"secret entry"_s, .isPrivate = true}).uid;
        a.setPrivate(a.addMemory({}, u"secret parent"_s), true);
        a.addMemory({u"secret parent"_s}, u"secret child"_s);
        a.remove(a.addMemory({u"secret parent"_s}, u"secret in the trash"_s));
        a.add(Kind::Note, {.project = u"secret-project"_s, .body = u"note"_s});
        a.add(Kind::Project, {.title = u"secret-project"_s, .body = u"abc123"_s});
        a.addEntry(u"for everyone"_s);
        must(sync::setProjectExcluded(a.store, u"secret-project"_s, true));
        remote.sync(a);
        QVERIFY_CONTAINS(remote.history(), u"for everyone");
        QVERIFY(!remote.history().contains(u"secret"));
        a.purge(entry);
        remote.sync(a);
        QVERIFY(!remote.history().contains(entry.toString(QUuid::WithoutBraces)));
    }

    void aPrivateSubtreeIsWithdrawnAndComesBack()
    {
        const BareRemote remote;
        Machine a;
        Machine b;
        const QUuid parent = a.addMemory({}, u"parent"_s);
        remote.sync(a, b);
        const QUuid child = b.addMemory({u"parent"_s}, u"child"_s, u"zebrafinch"_s);
        remote.sync(b);
        const ChangeId before = must(History(b.store, Caller::window()).latest());

        a.setPrivate(parent, true);
        QCOMPARE(must(remote.trySync(a)).withdrawn, 2);
        QVERIFY(!remote.text().contains(u"zebrafinch"));
        QCOMPARE(must(remote.trySync(b)).erased, 2);
        QCOMPARE(b.count(Kind::Memory), 0);
        QVERIFY(!b.filesHold("zebrafinch"));
        QVERIFY(must(History(b.store, Caller::window()).latest()) > before);
        remote.sync(a);
        QCOMPARE(a.record(child).body, u"zebrafinch"_s);

        a.setPrivate(parent, false);
        remote.sync(a, b);
        QCOMPARE(b.memory({u"parent"_s, u"child"_s}).body, u"zebrafinch"_s);
        QCOMPARE(a.contents(), b.contents());
    }

    void whatWasNotSentYetIsKeptInPrivate()
    {
        const BareRemote remote;
        Machine a;
        Machine b;
        const QUuid entry = a.addEntry(u"title"_s).uid;
        const QUuid parent = a.addMemory({}, u"parent"_s);
        const QUuid untouched = a.addMemory({u"parent"_s}, u"untouched"_s);
        remote.sync(a, b);
        b.setBody(entry, u"unsent edit"_s);
        b.addMemory({u"parent"_s}, u"unsent child"_s);
        a.setPrivate(entry, true);
        a.setPrivate(parent, true);
        b.clock.advance(1h);
        remote.sync(a, b, a, b);
        QCOMPARE(b.record(entry).body, u"unsent edit"_s);
        QVERIFY(b.record(entry).isHidden);
        QVERIFY(b.memory({u"parent"_s, u"unsent child"_s}).isHidden);
        QCOMPARE(b.record(untouched).state, State::Absent);
        QVERIFY(!remote.history().contains(u"unsent"));

        a.setPrivate(entry, false);
        a.setPrivate(parent, false);
        remote.sync(a, b, a);
        QCOMPARE(a.record(entry).body, u"unsent edit"_s);
        QCOMPARE(a.contents().size(), 4);
        QCOMPARE(a.contents(), b.contents());
    }

    void renamingAnExcludedProjectSendsNothing()
    {
        const BareRemote remote;
        Machine a;
        a.add(Kind::Entry, {.project = u"work"_s, .title = u"merger"_s});
        a.add(Kind::Entry, {.project = u"home"_s, .title = u"garden"_s});
        must(sync::setProjectExcluded(a.store, u"work"_s, true));
        remote.sync(a);

        Journal journal(a.store, Caller::window());
        QVERIFY_FAILS(journal.renameProject(u"work"_s, u"home"_s), u"exclude both or neither");
        const Changed renamed = must(journal.renameProject(u"work"_s, u"client"_s));
        remote.sync(a);
        must(History(a.store, Caller::window()).undo(renamed.change));
        remote.sync(a);
        QVERIFY_CONTAINS(remote.text(), u"garden");
        QVERIFY(!remote.history().contains(u"merger"));
    }

    void anExcludedProjectIsWithdrawnOnce()
    {
        const BareRemote remote;
        Machine a;
        Machine b;
        const QUuid old = a.add(Kind::Entry, {.project = u"work"_s, .title = u"old"_s}).uid;
        const QUuid moved = a.addEntry(u"moved"_s).uid;
        remote.sync(a, b);
        must(sync::setProjectExcluded(a.store, u"work"_s, true));
        a.edit(moved, Patch().set(&Content::project, u"work"_s));
        remote.sync(a, b);
        QCOMPARE(b.count(Kind::Entry), 0);
        QVERIFY(a.record(old).isLive() && !a.record(old).isHidden);

        const QUuid later = b.add(Kind::Entry, {.project = u"work"_s, .title = u"later"_s}).uid;
        remote.sync(b, a);
        a.setBody(later, u"stays on a"_s);
        remote.sync(a, b);
        QVERIFY(b.record(later).isLive());
        QVERIFY(!remote.history().contains(u"stays on a"));

        must(sync::setProjectExcluded(a.store, u"work"_s, false));
        remote.sync(a, b);
        QCOMPARE(b.count(Kind::Entry), 3);
        QCOMPARE(a.contents(), b.contents());
    }

    void restoringAnOlderBackupKeepsTheOnlyCopyPrivate()
    {
        const BareRemote remote;
        Machine a;
        const QUuid entry = a.addEntry(u"zebrafinch"_s).uid;
        remote.sync(a);
        const QString backup = must(Backups(a.store).make(u"manual"_s)).path;
        a.setPrivate(entry, true);
        remote.sync(a);
        must(Backups(a.store).restore(backup));
        remote.sync(a);
        QVERIFY(a.record(entry).isLive() && a.record(entry).isPrivate);
        QVERIFY(!remote.text().contains(u"zebrafinch"));
    }

    void aPurgeReachesEveryStoreAndEveryCurrentFile()
    {
        const BareRemote remote;
        Machine a;
        Machine b;
        const QUuid entry = a.addEntry(u"title"_s, u"zebrafinch"_s).uid;
        a.addEntry(u"stays"_s);
        remote.sync(a, b);
        b.setBody(entry, u"zebrafinch, sent"_s);
        remote.sync(b);
        b.setBody(entry, u"zebrafinch, unsent"_s);
        a.purge(entry);
        remote.sync(a);
        QVERIFY(!remote.text().contains(u"zebrafinch"));
        remote.sync(b, a);
        QVERIFY(!remote.text().contains(u"zebrafinch"));
        QVERIFY_CONTAINS(remote.text(), u"stays");
        QVERIFY(!a.filesHold("zebrafinch") && !b.filesHold("zebrafinch"));
        QCOMPARE(b.record(entry).state, State::Purged);
    }
};

DAYBOOK_TEST(WithdrawalTest);
#include "WithdrawalTest.moc"
