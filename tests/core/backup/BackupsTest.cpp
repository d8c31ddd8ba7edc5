#include "core/backup/Backups.h"
#include "core/backup/DailyBackup.h"
#include "core/history/History.h"
#include "core/journal/Statistics.h"
#include "core/wiring/WiredStore.h"
#include "tests/support/TempStore.h"

namespace daybook::test {

class BackupsTest : public QObject
{
    Q_OBJECT

    static qint64 entriesIn(Store &store) { return must(Statistics(store, Caller::window()).totals()).entries; }

private slots:
    void oneADayAndOnlyAfterAChange()
    {
        TempStore temp;
        Backups backups(temp.store);
        QVERIFY(!must(backups.makeIfDue()));
        temp.addEntry(u"1"_s);
        QVERIFY(must(backups.makeIfDue()));
        temp.addEntry(u"2"_s);
        QVERIFY(!must(backups.makeIfDue()));
        temp.clock.advance(24h);
        DailyBackup(temp.store.options(), temp.clock, allListeners).poke();
        QCOMPARE(backups.list().size(), 2);
        temp.clock.advance(24h);
        QVERIFY(!must(backups.makeIfDue()));
    }

    void aPurgeThatWasCutOffIsFinishedFirst()
    {
        TempStore temp;
        const Record entry = temp.addEntry(u"zzqsecret"_s);
        QVERIFY_OK(temp.store.write(Caller::window(), Action::Purge, [&](Transaction &tx) -> Result<> {
            tx.purge(entry);
            return {};
        }));
        temp.store.database().close();
        QVERIFY(readFile(temp.store.path()).contains("zzq"));

        DailyBackup(temp.store.options(), temp.clock, allListeners).poke();
        QVERIFY(!readFile(temp.store.path()).contains("zzq"));
        QVERIFY(!readFile(Backups(temp.store).list().value(0).path).contains("zzq"));
    }

    void rotatesDailyOnesOnly()
    {
        TempStore temp;
        Backups backups(temp.store);
        QVERIFY_OK(backups.make(u"manual"_s));
        for (int day = 0; day < 20; ++day) {
            temp.clock.advance(24h);
            temp.addEntry(u"work"_s);
            QVERIFY(must(backups.makeIfDue()));
        }
        QStringList names;
        for (const Backup &backup : backups.list().mid(6))
            names.append(QFileInfo(backup.path).fileName());
        QCOMPARE(names, (QStringList{u"20270108-090000-daily.db"_s, u"20261231-090000-daily.db"_s,
                                     u"20261225-090000-manual.db"_s}));
    }

    void aRestoreKeepsWhatItReplacesAndOthersFollow()
    {
        TempStore temp;
        temp.addEntry(u"early"_s);
        const Backup backup = must(Backups(temp.store).make(u"manual"_s));
        WiredStore other(temp.store.options(), temp.clock);
        QVERIFY_OK(Records(other, Caller::window()).add(Kind::Entry, {.title = u"late"_s}));

        const QString kept = must(Backups(temp.store).restore(backup.path));
        QCOMPARE(entriesIn(temp.store), 1);
        QVERIFY_OK(Records(other, Caller::window()).add(Kind::Entry, {.title = u"after"_s}));
        QCOMPARE(must(temp.records().get(Kind::Entry, 3)).title, u"after"_s);
        QVERIFY_FAILS(History(other, Caller::agent({})).undo(2), u"not found");

        QVERIFY_OK(Backups(temp.store).restore(kept));
        QCOMPARE(must(Records(other, Caller::window()).get(Kind::Entry, 2)).title, u"late"_s);
    }

    void aDamagedStoreIsRestoredAndKeptAsItWas()
    {
        TempStore temp;
        temp.addEntry(u"early"_s);
        const Backup backup = must(Backups(temp.store).make(u"manual"_s));
        temp.store.database().close();
        const QByteArray damaged = readFile(temp.store.path()).replace(0, 6, "broken");
        writeFile(temp.store.path(), damaged);
        QVERIFY_FAILS(temp.store.open(), u"There are backups");

        const QString kept = must(Backups(temp.store).restore(backup.path));
        QCOMPARE(readFile(kept), damaged);
        QCOMPARE(entriesIn(temp.store), 1);
        // It is never offered as a backup, but a purge has to name it.
        QCOMPARE(Backups(temp.store).list().size(), 1);
        QCOMPARE(Backups(temp.store).holding({QUuid::createUuid()}).value(0).path, kept);
    }

    void aBadBackupIsRefused()
    {
        TempStore temp;
        temp.addEntry(u"early"_s);
        Backups backups(temp.store);
        const QString bad = temp.folder.filePath(u"bad.db"_s);
        QVERIFY_FAILS(backups.restore(bad), u"no file");
        writeFile(bad, {});
        QVERIFY_FAILS(backups.restore(bad), u"empty");
        writeFile(bad, readFile(must(backups.make(u"manual"_s)).path).left(20'000));
        QVERIFY_FAILS(backups.restore(bad), u"damaged");
        QVERIFY_FAILS(backups.restore(temp.store.path()), u"itself");
        QCOMPARE(entriesIn(temp.store), 1);
    }
};

DAYBOOK_TEST(BackupsTest);

} // namespace daybook::test

#include "BackupsTest.moc"
