#include "core/backup/Backups.h"
#include "core/connect/Client.h"
#include "core/platform/Paths.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/connect/ConnectDialog.h"
#include "ui/shell/Pages.h"
#include "ui/sync/SyncPage.h"

#include <QPushButton>

namespace daybook::test {

class FirstStartTest : public QObject
{
    Q_OBJECT

    static bool shows(const TestWindow &ui, const char *name) { return child(*ui.window, name)->isVisible(); }

    static void backUpAndLoseStore(TestWindow &ui)
    {
        ui.addEntry(u"From before"_s);
        must(Backups(ui.store).make(u"daily"_s));
        ui.settle();
        ui.store.database().close();
        for (const char *suffix : {"-wal", "-shm", ""})
            QFile::remove(ui.store.path() + QLatin1StringView(suffix));
        ui.clock.advance(24h);
    }

    static void connectCursor(TestWindow &ui)
    {
        auto *dialog = ui.window->findChild<ConnectDialog *>();
        QVERIFY(dialog);
        child<QPushButton>(*child(*dialog, "cursor"), "connect")->click();
        ui.click("applyPlan");
        ui.click("done");
    }

private slots:
    void cleanup() { QFile::remove(clientConfigFile(Client::Cursor)); }

    void theWelcomePageFollowsAConnection()
    {
        TestWindow ui;
        ui.open();
        QVERIFY(!shows(ui, "welcomeRestore") && !shows(ui, "welcomeConnected"));
        screenshot(*ui.window, u"welcome"_s);
        ui.click("welcomeConnect");
        connectCursor(ui);
        QTRY_VERIFY(shows(ui, "welcomeConnected"));
        QVERIFY_CONTAINS(ui.label("welcomeConnected"), u"Cursor");
        QVERIFY(!shows(ui, "welcomeConnect"));
        screenshot(*ui.window, u"welcome-connected"_s);
    }

    void theWelcomePageStopsOfferingWhatWasImported()
    {
        const QString path = paths::expand(u"~/.claude/plugins/store/notes-tool_a.json"_s);
        writeFile(path, readFile(fixture(u"samples/notes-tool.json"_s)));
        const auto cleanUp = qScopeGuard([&] { QFile::remove(path); });
        TestWindow ui;
        ui.open();
        screenshot(*ui.window, u"welcome-found"_s);
        for (const char *button : {"reviewOffer", "previewFound", "startImport", "closeImport"})
            ui.click(button);
        QVERIFY(shows(ui, "welcomePage") && !shows(ui, "reviewOffer"));
    }

    void aSecondComputerIsLedToSync()
    {
        TestWindow ui;
        ui.open();
        ui.click("welcomeSync");
        const auto *page = ui.window->findChild<SyncPage *>();
        QVERIFY(page && page->isVisible());
    }

    void aDeletedStoreIsOfferedBack()
    {
        NEEDS_UNIX("way to delete a file that the window has open");
        TestWindow ui;
        backUpAndLoseStore(ui);
        ui.open();
        QVERIFY_CONTAINS(ui.label("welcomeLost"), u"made yesterday at");
        QVERIFY_CONTAINS(ui.label("welcomeLost"), u"holds 1 entry");
        ui.window->resize(900, 600);
        screenshot(*ui.window, u"welcome-lost"_s);
        ui.click("welcomeRestore");
        ui.click("restoreBackup");
        QCOMPARE(ui.titles(), QStringList{u"From before"_s});
        QVERIFY(!shows(ui, "startNotice"));
    }

    void soItIsWhenClaudeHasWrittenSince()
    {
        NEEDS_UNIX("way to delete a file that the window has open");
        TestWindow ui;
        backUpAndLoseStore(ui);
        ui.addEntry(u"Since"_s);
        ui.clock.advance(1h);
        must(Backups(ui.store).make(u"daily"_s));
        ui.open();
        screenshot(*ui.window, u"notice-lost"_s);
        ui.click("noticeRestore");
        ui.click("restoreBackup");
        QCOMPARE(ui.titles(), QStringList{u"From before"_s});
        QVERIFY(!shows(ui, "startNotice"));
    }

    void anAdoptionIsToldUntilDismissed()
    {
        TestWindow ui;
        ui.settle();
        const QString theirs = ui.folder.filePath(u"theirs.db"_s);
        writeFile(theirs, readFile(fixture(u"samples/journal.db"_s)));
        must(Backups(ui.store).restore(theirs));
        ui.open();
        QVERIFY_CONTAINS(ui.label("noticeText"), u"not connected");
        screenshot(*ui.window, u"notice-adopted"_s);
        ui.click("noticeConnect");
        connectCursor(ui);
        QTRY_VERIFY(!shows(ui, "noticeConnect"));

        ui.click("dismissNotice");
        ui.open();
        QVERIFY(!shows(ui, "startNotice"));
    }
};

DAYBOOK_TEST(FirstStartTest);

} // namespace daybook::test

#include "FirstStartTest.moc"
