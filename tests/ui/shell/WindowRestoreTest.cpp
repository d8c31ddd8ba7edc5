#include "core/backup/Backups.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/backup/RestoreDialog.h"
#include "ui/shell/Pages.h"

namespace daybook::test {

class WindowRestoreTest : public QObject
{
    Q_OBJECT

private slots:
    void showsABackupThatAnotherProgramRestored()
    {
        TestWindow ui;
        ui.addEntry(u"Backed up"_s);
        const Backup backup = must(Backups(ui.store).make(u"manual"_s));
        ui.addEntry(u"Later"_s);
        ui.open();
        must(Backups(ui.store).restore(backup.path));
        ui.settle();
        QCOMPARE(ui.titles(), QStringList{u"Backed up"_s});
    }

    void aDamagedStoreLeadsToRestore()
    {
        TestWindow ui;
        ui.addEntry(u"Backed up"_s);
        const Backup backup = must(Backups(ui.store).make(u"manual"_s));
        ui.store.database().close();
        const QByteArray damaged = readFile(ui.store.path()).replace(0, 16, "not a database!!");
        writeFile(ui.store.path(), damaged);

        ui.open();
        screenshot(*ui.window, u"damaged"_s);
        ui.click("settingsButton");
        QVERIFY(ui.window->pages().isVisible());
        ui.trigger("journal");
        ui.click("restoreButton");
        QVERIFY(ui.window->findChild<RestoreDialog *>());
        QCOMPARE(readFile(ui.store.path()), damaged);
        QVERIFY(!child(*ui.window, "toast")->isVisible());

        must(Backups(ui.store).restore(backup.path));
        ui.settle();
        QVERIFY(ui.timeline().isVisible());
        QCOMPARE(ui.titles(), QStringList{u"Backed up"_s});
    }

    void aStoreCutToNothingLeadsToRestore()
    {
        TestWindow ui;
        ui.addEntry(u"Backed up"_s);
        must(Backups(ui.store).make(u"manual"_s));
        ui.store.database().close();
        writeFile(ui.store.path(), {});

        ui.open();
        QCOMPARE(readFile(ui.store.path()), QByteArray());
        ui.click("restoreButton");
        ui.click("restoreBackup");
        QVERIFY(ui.timeline().isVisible());
        QCOMPARE(ui.titles(), QStringList{u"Backed up"_s});
    }

    void damageInMidFileLeadsToRestore_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("the records") << QByteArray("records");
        QTest::newRow("the counts") << QByteArray("counts");
    }

    void damageInMidFileLeadsToRestore()
    {
        QFETCH(QByteArray, table);
        TestWindow ui;
        ui.addEntry(u"Backed up"_s);
        must(Backups(ui.store).make(u"manual"_s));
        damageTable(ui.store, table);

        ui.open();
        screenshot(*ui.window, u"damaged-within"_s);
        QVERIFY(!child(*ui.window, "toast")->isVisible());
        ui.click("retryButton");
        ui.click("restoreButton");
        ui.click("restoreBackup");
        QVERIFY(ui.timeline().isVisible());
        QCOMPARE(ui.titles(), QStringList{u"Backed up"_s});
    }

    void aDamagedBackupIsNotTakenForADamagedStore()
    {
        TestWindow ui;
        ui.addEntry(u"Fine"_s);
        writeFile(must(Backups(ui.store).make(u"manual"_s)).path, QByteArray(4096, 'x'));
        ui.open();
        ui.trigger("restoreAction");
        ui.click("restoreBackup");
        QVERIFY_CONTAINS(ui.label("restoreProblem"), u"damaged"_s);
        QVERIFY(ui.timeline().isVisible());
    }
};

DAYBOOK_TEST(WindowRestoreTest);

} // namespace daybook::test

#include "WindowRestoreTest.moc"
