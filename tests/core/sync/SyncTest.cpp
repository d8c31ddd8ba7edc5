#include "core/backup/Backups.h"
#include "core/sync/Settings.h"
#include "core/sync/Status.h"
#include "tests/core/sync/BareRemote.h"

#include <QDir>

using namespace daybook;
using namespace daybook::test;

class SyncTest : public QObject
{
    Q_OBJECT

private:
    using Health = sync::Status::Health;
    static sync::Status statusOf(Machine &machine) { return must(sync::status(machine.store, Caller::window())); }

private slots:
    void carriesChangesAndReadsBothWays()
    {
        const BareRemote remote;
        Machine a;
        Machine b;
        QVERIFY_FAILS(sync::run(a.store), u"--remote");
        const QUuid entry = a.addEntry(u"Đà Nẵng ★"_s, u"two\nlines 🚀"_s).uid;
        a.addMemory({}, u"editor"_s, u"vim"_s);
        must(MemoryTree(a.store, Caller::window()).read({u"editor"_s}));
        QCOMPARE(must(remote.trySync(a)).sent, 2);
        QCOMPARE(must(remote.trySync(b)).received, 2);
        QCOMPARE(must(MemoryTree(b.store, Caller::window()).find({u"editor"_s})).access.count, 1);

        b.setBody(entry, u"edited"_s);
        QCOMPARE(statusOf(b).unsentChanges, 1);
        QCOMPARE(must(sync::run(b.store)).sent, 1);
        QCOMPARE(must(sync::run(a.store)).received, 1);
        QCOMPARE(a.contents(), b.contents());
        QCOMPARE(statusOf(a).health(), Health::Synced);
        QCOMPARE(remote.deviceFiles().size(), 2);

        const QString head = remote.head();
        remote.sync(a, b);
        QCOMPARE(remote.head(), head);
        must(sync::turnOff(a.store));
        QCOMPARE(statusOf(a).health(), Health::Off);
    }

    void longLogsAreSplitIntoFiles()
    {
        const BareRemote remote;
        Machine a;
        Machine b;
        for (int i = 0; i < 3; ++i)
            a.addEntry(QString::number(i), QString(100'000, u'x'));
        remote.sync(a, b);
        QCOMPARE(remote.deviceFiles().size(), 2);
        QCOMPARE(b.contents(), a.contents());
    }

    void adoptedCopiesOfOneJournalGiveNoDuplicates()
    {
        const BareRemote remote;
        Machine a;
        Machine b;
        for (Machine *machine : {&a, &b}) {
            machine->startFrom(fixture(u"samples/journal.db"_s));
            Connection(machine->store.path()).execute(R"(INSERT INTO journal_entries(created_at, title, description)
                SELECT created_at, title, description FROM journal_entries WHERE id = 1)");
        }
        const qint64 entries = a.count(Kind::Entry);
        const QUuid edited = must(a.records().get(Kind::Entry, 2)).uid;
        a.setBody(edited, u"edited before the other adopted"_s);
        a.remove(must(a.records().get(Kind::Entry, 3)).uid);
        b.clock.advance(24h);
        remote.sync(a);
        QCOMPARE(must(remote.trySync(b)).received, 2);
        remote.sync(a);
        QCOMPARE(b.count(Kind::Entry), entries - 1);
        QCOMPARE(b.record(edited).body, u"edited before the other adopted"_s);
        QCOMPARE(a.contents(), b.contents());
        QVERIFY(b.conflicts().isEmpty());
    }

    void oddValuesOfAnAdoptedFileArrive()
    {
        const BareRemote remote;
        Machine a;
        Machine b;
        a.startFrom(fixture(u"samples/journal.db"_s));
        Connection(a.store.path()).execute(R"(INSERT INTO journal_entries(created_at, title, description, tags) VALUES
            ('yesterday', 'no date', '', NULL), ('0001-01-01 00:00:00', 'early', '', ',, a'),
            ('9999-12-31 23:59:59', 'late', char(8232, 13, 10), ''), ('2024-01-01', '', '', NULL),
            ('2024-01-01', 'not UTF-8', CAST(x'ff41eda080' AS TEXT), NULL),
            ('2024-01-01', char(65279, 65), CAST(x'410042' AS TEXT), NULL))");
        remote.sync(a, b);
        QCOMPARE(b.contents(), a.contents());
    }

    void aRemoteThatRefusesThePushNeedsAttention()
    {
        const BareRemote remote;
        Machine a;
        remote.sync(a);
        remote.home.git(remote.url, {u"config"_s, u"receive.hideRefs"_s, u"refs/heads"_s});
        a.addEntry(u"waits"_s);
        QVERIFY_FAILS(sync::run(a.store), u"did not take");
        QCOMPARE(statusOf(a).health(), Health::NeedsAttention);
        remote.home.git(remote.url, {u"config"_s, u"--unset"_s, u"receive.hideRefs"_s});
        QCOMPARE(must(sync::run(a.store)).sent, 1);
    }

    void aClockThatIsADayWrongLosesNoEdit()
    {
        const BareRemote remote;
        Machine ahead;
        Machine right;
        ahead.clock.advance(24h);
        const QUuid entry = ahead.addEntry(u"title"_s).uid;
        ahead.setBody(entry, u"first"_s);
        remote.sync(ahead, right);
        right.setBody(entry, u"second"_s);
        remote.sync(right, ahead);
        QCOMPARE(ahead.record(entry).body, u"second"_s);
        QVERIFY(ahead.conflicts().isEmpty());

        ahead.setBody(entry, u"from ahead"_s);
        right.setBody(entry, u"from right"_s);
        remote.sync(ahead, right, ahead);
        QCOMPARE(right.conflicts().size(), 1);
        const Conflict conflict = right.conflicts().first();
        QCOMPARE(QSet({conflict.current.text, conflict.other.text}), QSet({u"from ahead"_s, u"from right"_s}));
    }

    void offlineWorkCatchesUp()
    {
        const BareRemote remote;
        Machine a;
        Machine b;
        remote.sync(a);
        QVERIFY(QDir().rename(remote.url, remote.url + u".away"_s));
        a.addEntry(u"written offline"_s);
        QVERIFY_FAILS(sync::run(a.store), u"Cannot reach");
        QCOMPARE(statusOf(a).health(), Health::Offline);
        QVERIFY(QDir().rename(remote.url + u".away"_s, remote.url));
        remote.sync(a, b);
        QCOMPARE(b.count(Kind::Entry), 1);
        QCOMPARE(statusOf(a).health(), Health::Synced);
    }

    void aBadRemoteIsRefusedAndNotRemembered()
    {
        const BareRemote remote;
        const BareRemote foreign;
        foreign.rewrite(u"main.c"_s, [](const QByteArray &) { return "int main;"; });
        const QString head = foreign.head();
        Machine a;
        a.addEntry(u"title"_s);
        remote.sync(a);

        QVERIFY_FAILS(foreign.trySync(a), u"holds something else");
        QCOMPARE(foreign.head(), head);
        QVERIFY_FAILS(sync::run(a.store, {.remote = a.folder.filePath(u"nowhere"_s)}), u"Cannot reach");
        for (const QString &url : {u"--upload-pack=true"_s, u"ext::true"_s, u" "_s, u"a\nb"_s})
            QVERIFY_FAILS(sync::run(a.store, {.remote = url}), u"not the address");
        QCOMPARE(statusOf(a).remote, remote.url);
        QCOMPARE(statusOf(a).health(), Health::Synced);
        QCOMPARE(must(sync::run(a.store)).sent, 0);
    }

    void aNewRemoteGetsEverything()
    {
        const BareRemote first;
        const BareRemote second;
        Machine a;
        Machine b;
        Machine c;
        b.addEntry(u"from b"_s);
        first.sync(b, a);
        second.sync(c, a, c);
        QCOMPARE(c.contents(), b.contents());
    }

    void aDamagedFileIsReportedThenMendedByItsWriter()
    {
        const BareRemote remote;
        Machine a;
        Machine b;
        a.addEntry(u"whole"_s);
        a.addEntry(u"cut short"_s);
        remote.sync(a);
        const QString path = remote.deviceFiles().first();
        remote.rewrite(path, [](const QByteArray &bytes) { return bytes.chopped(40); });

        b.addEntry(u"from b"_s);
        QVERIFY_FAILS(remote.trySync(b), u"Line 3 of "_s + path);
        QCOMPARE(statusOf(b).health(), Health::NeedsAttention);
        QCOMPARE(b.count(Kind::Entry), 2);
        remote.sync(a, b);
        QCOMPARE(b.count(Kind::Entry), 3);
        QCOMPARE(a.contents(), b.contents());
    }

    void aNewerFileStopsSyncAndIsLeftAlone()
    {
        const BareRemote remote;
        Machine a;
        remote.sync(a);
        remote.rewrite(u"daybook-sync.json"_s, [](const QByteArray &) { return "{\"daybook_sync\":3}\n"; });
        const QString head = remote.head();
        a.addEntry(u"waits"_s);
        QVERIFY_FAILS(sync::run(a.store), u"Update Daybook");
        QCOMPARE(remote.head(), head);
        QCOMPARE(statusOf(a).unsentChanges, 1);
    }

    void aBrokenCloneIsMadeAgain()
    {
        const BareRemote remote;
        Machine a;
        a.addEntry(u"one"_s);
        remote.sync(a);
        for (const QString &part : {u"objects"_s, u"refs"_s}) {
            QVERIFY(QDir(sync::syncFolder(a.store) + u"/clone.git/"_s + part).removeRecursively());
            a.addEntry(part);
            QCOMPARE(must(sync::run(a.store)).sent, 1);
        }
    }

    void aCopiedStoreIsANewDevice()
    {
        const BareRemote remote;
        Machine a;
        Machine copy;
        a.addEntry(u"shared"_s);
        remote.sync(a);
        a.addEntry(u"unsent when copied"_s);
        copy.startFrom(must(Backups(a.store).make(u"manual"_s)).path);
        a.addEntry(u"on the original"_s);
        copy.addEntry(u"on the copy"_s);
        must(sync::run(copy.store));
        remote.sync(a, copy);
        QCOMPARE(copy.count(Kind::Entry), 4);
        QCOMPARE(a.contents(), copy.contents());
        QCOMPARE(remote.deviceFiles().size(), 2);
    }

    void aStoreThatWentBackInPlaceIsANewDevice()
    {
        const BareRemote remote;
        Machine a;
        a.addEntry(u"old"_s);
        remote.sync(a);
        const QString backup = must(Backups(a.store).make(u"manual"_s)).path;
        a.addEntry(u"only in the remote"_s);
        remote.sync(a);
        a.store.database().close();
        a.startFrom(backup);
        a.addEntry(u"new"_s);
        remote.sync(a);
        QCOMPARE(a.count(Kind::Entry), 3);
        QCOMPARE(remote.deviceFiles().size(), 2);
    }

    void threeStoresEndUpEqual_data()
    {
        QTest::addColumn<quint32>("seed");
        for (quint32 seed = 1; seed <= seedCount(2); ++seed)
            QTest::addRow("seed %u", seed) << seed;
    }

    void threeStoresEndUpEqual()
    {
        QFETCH(quint32, seed);
        QRandomGenerator random(seed);
        const BareRemote remote;
        std::array<Machine, 3> machines;
        machines[1].clock.advance(24h);
        QSet<std::pair<QUuid, QUuid>> written;
        for (int step = 0; step < 150; ++step) {
            Machine &machine = machines.at(random.bounded(3));
            if (random.bounded(8) != 0) {
                machine.changeAtRandom(random, seed % 2 == 0);
                written += machine.revisions();
                continue;
            }
            remote.sync(machine);
            machine.checkTree();
        }

        // A sync may repair or withdraw, which the next has to carry, but it has to come to rest.
        remote.sync(machines[0], machines[1], machines[2]);
        int rounds = 0;
        for (QString head; head != remote.head(); ++rounds) {
            QVERIFY(rounds < 5);
            head = remote.head();
            remote.sync(machines[0], machines[1], machines[2]);
        }
        Machine newcomer;
        remote.sync(newcomer);
        QVERIFY(!newcomer.contents().isEmpty());
        for (Machine &machine : machines) {
            machine.checkTree();
            QCOMPARE(machine.contents(), newcomer.contents());
            written -= machine.revisions();
        }
        for (const auto &lost : std::as_const(written)) {
            const auto purgedIt = [&](Machine &machine) { return machine.record(lost.first).state == State::Purged; };
            QVERIFY2(std::ranges::any_of(machines, purgedIt), "A revision is on no machine");
        }
    }
};

DAYBOOK_TEST(SyncTest);
#include "SyncTest.moc"
