#include "core/backup/Origin.h"
#include "core/transfer/Import.h"
#include "tests/support/TempStore.h"

namespace daybook::test {

class OriginTest : public QObject
{
    Q_OBJECT

    static void lose(TempStore &temp)
    {
        temp.store.database().close();
        QVERIFY(QFile::remove(temp.store.path()));
        temp.clock.advance(1h);
    }

    static QString lostBackup(TempStore &temp)
    {
        return must(originOf(temp.store)).ofLostStore.value_or(Backup()).path;
    }

private slots:
    void aStoresOwnAndEmptyBackupsMeanNothing()
    {
        TempStore temp;
        must(Backups(temp.store).make(u"manual"_s));
        lose(temp);
        QCOMPARE(lostBackup(temp), QString());
        temp.addEntry(u"One"_s);
        must(Backups(temp.store).make(u"manual"_s));
        QCOMPARE(lostBackup(temp), QString());
        QVERIFY(!must(originOf(temp.store)).beforeAdoption);
    }

    void aLostStoreIsToldUntilItsBackupIsMerged()
    {
        TempStore temp;
        temp.addEntry(u"One"_s);
        const QString backup = must(Backups(temp.store).make(u"daily"_s)).path;
        lose(temp);
        QCOMPARE(lostBackup(temp), backup);
        temp.addEntry(u"Since"_s);
        QCOMPARE(lostBackup(temp), backup);
        temp.clock.advance(1h);
        must(importPath(temp.store, Caller::window(), backup));
        QCOMPARE(lostBackup(temp), QString());
    }

    void anAdoptedJournalIsToldAndCanBeLostToo()
    {
        TempStore temp;
        QVERIFY(!awaitsAdoption(temp.store.path()));
        temp.startFrom(fixture(u"samples/journal.db"_s));
        QVERIFY(awaitsAdoption(temp.store.path()));
        const QString backup = must(originOf(temp.store)).beforeAdoption.value().path;
        QVERIFY(!awaitsAdoption(temp.store.path()));
        QCOMPARE(lostBackup(temp), QString());
        lose(temp);
        QCOMPARE(lostBackup(temp), backup);
        QCOMPARE(must(originOf(temp.store)).ofLostStore->contents.value().entries, 25);
    }
};

DAYBOOK_TEST(OriginTest);

} // namespace daybook::test

#include "OriginTest.moc"
