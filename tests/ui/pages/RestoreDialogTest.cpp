#include "ui/backup/RestoreDialog.h"
#include "tests/ui/pages/Gestures.h"
#include "ui/backup/BackUpNow.h"

#include <QSignalSpy>

using namespace daybook;
using namespace daybook::test;

class RestoreDialogTest : public QObject
{
    Q_OBJECT

private slots:
    void goesBackToTheChosenBackup()
    {
        UiStore ui;
        for (const QString &title : {u"First"_s, u"Second"_s}) {
            ui.addEntry(title);
            backUpNow(ui.async);
            ui.settle();
            ui.clock.advance(1h);
        }
        RestoreDialog dialog(ui.async);
        RowList *list = checkedList(dialog, "backupList");
        showActive(dialog);
        ui.settle();
        QCOMPARE(shownRows(list).size(), 2);
        QVERIFY(list->rows().at(0).detail.startsWith(u"2 entries"));
        QVERIFY(list->rows().at(1).detail.startsWith(u"1 entry"));
        dialog.resize(560, 500);
        screenshot(dialog, u"restore"_s);

        const QSignalSpy changes(&ui.async, &AsyncStore::changed);
        clickRow(list, 1);
        click(dialog, "restoreBackup");
        ui.settle();
        QCOMPARE(dialog.result(), QDialog::Accepted);
        QVERIFY(!changes.isEmpty());
        QVERIFY_CONTAINS(ui.messages.last(), u"Restored the backup made today at "_s);
        QVERIFY_OK(ui.records().get(Kind::Entry, 1));
        QVERIFY(!ui.records().get(Kind::Entry, 2));
    }

    void mendsADamagedStore()
    {
        TempStore damaged;
        damaged.addEntry(u"Worth keeping"_s);
        must(Backups(damaged.store).make(u"daily"_s));
        damaged.store.database().close();
        writeFile(damaged.store.path(), QByteArray(8192, 'x'));
        QVERIFY(!damaged.store.open());

        AsyncStore store(damaged.store.options(), damaged.clock);
        RestoreDialog dialog(store);
        showActive(dialog);
        QTRY_VERIFY(child(dialog, "restoreBackup")->isEnabled());
        click(dialog, "restoreBackup");
        QTRY_COMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(must(damaged.records().get(Kind::Entry, 1)).title, u"Worth keeping"_s);
    }

    void refusesAFileThatIsNoBackup()
    {
        UiStore ui;
        ui.addEntry(u"Stays"_s);
        RestoreDialog dialog(ui.async);
        showActive(dialog);
        ui.settle();
        QVERIFY(!child(dialog, "restoreBackup")->isEnabled());

        writeFile(ui.folder.filePath(u"letter.db"_s), QByteArray(4096, 'x'));
        dialog.offerFile(ui.folder.filePath(u"letter.db"_s));
        click(dialog, "restoreBackup");
        ui.settle();
        QVERIFY(dialog.isVisible());
        QVERIFY_CONTAINS(labelText(dialog, "restoreProblem"), u"letter.db"_s);
        QVERIFY_OK(ui.records().get(Kind::Entry, 1));
    }
};

DAYBOOK_TEST(RestoreDialogTest);
#include "RestoreDialogTest.moc"
