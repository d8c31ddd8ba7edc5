#include "core/backup/Backups.h"
#include "core/history/History.h"
#include "core/history/Trash.h"
#include "core/sync/Status.h"
#include "tests/support/Program.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/backup/RestoreDialog.h"
#include "ui/shell/Pages.h"
#include "ui/shell/UndoStack.h"
#include "ui/sync/SyncScheduler.h"
#include "ui/tray/TrayRequests.h"

#include <QtWidgets>

#include <future>

namespace daybook::test {

class WindowLongWorkTest : public QObject
{
    Q_OBJECT

    static bool shows(const TestWindow &ui, const char *name)
    {
        return std::ranges::any_of(ui.window->findChildren<QWidget *>(QString::fromLatin1(name)), &QWidget::isVisible);
    }

    /// Unlike TestWindow::click(), it does not wait for the work to end.
    static void clickOnly(const TestWindow &ui, const char *name) { child<QAbstractButton>(*ui.window, name)->click(); }

    /// Keeps long work waiting until the result is destroyed.
    static auto holdLongWork(TestWindow &ui)
    {
        auto release = std::make_unique<std::promise<void>>();
        const SlowRequest<bool> wait = [released = release->get_future().share()](Store &) {
            released.wait();
            return true;
        };
        ui.async.run(&ui.async, wait, [](bool) {});
        return release;
    }

    static void saveANote(TestWindow &ui)
    {
        ui.async.run(&ui.async, trayrequests::add(Kind::Note, {.body = u"Meanwhile"_s}), [](const Written &) {});
    }

private slots:
    void anAdoptionIsShownAndStaysPausedUntilAskedFor()
    {
        TestWindow ui;
        ui.startFrom(fixture(u"samples/journal.db"_s));
        must(ui.store.database().open());
        Database::Turn turn = must(ui.store.database().awaitTurn({}));
        ui.window = std::make_unique<MainWindow>(ui.async, ui.preferences);
        showActive(*ui.window);
        QTRY_VERIFY(shows(ui, "taskIndicator") && shows(ui, "storeProblem"));
        QCOMPARE(ui.label("taskTitle"), u"Preparing the journal…"_s);
        ui.async.currentTask()->percent = 40;
        QTRY_COMPARE(child(*ui.window, "taskIndicator")->findChild<QProgressBar *>()->value(), 40);
        screenshot(*ui.window, u"preparing"_s);

        ui.click("stopTask");
        turn.reset();
        ui.settle();
        QVERIFY(shows(ui, "continueButton"));
        QVERIFY(!shows(ui, "taskIndicator") && !shows(ui, "restoreButton"));
        QCOMPARE(ui.titles(), QStringList());

        ui.click("continueButton");
        QVERIFY(ui.timeline().isVisible());
        QVERIFY(!ui.titles().isEmpty());
        QCOMPARE(ui.errors, QStringList());
    }

    void aBackupCanBeCancelled()
    {
        TestWindow ui;
        ui.addEntry(u"One"_s);
        ui.open();
        auto held = holdLongWork(ui);
        child<QAction>(*ui.window, "backUpAction")->trigger();
        QVERIFY(shows(ui, "taskIndicator"));
        QCOMPARE(ui.label("taskTitle"), u"Backing up…"_s);
        clickOnly(ui, "stopTask");
        held.reset();
        ui.settle();
        QVERIFY(!shows(ui, "taskIndicator"));
        QVERIFY(Backups(ui.store).list().isEmpty());
        QCOMPARE(ui.messages.last(), u"Cancelled. No backup was made."_s);
    }

    void aPurgeHoldsUpNoSaveAndCanBeCancelled()
    {
        TestWindow ui;
        must(ui.records().remove({ui.addEntry(u"Secret"_s).id}));
        ui.open();
        ui.trigger("trash");
        ui.click("purge");
        const Database::Turn turn = must(ui.store.database().awaitTurn({}));
        clickOnly(ui, "confirm");
        saveANote(ui);
        QTRY_VERIFY(ui.records().get(Kind::Note, 1).has_value());
        ui.click("stopTask");
        QCOMPARE(ui.messages.last(), u"Cancelled. Nothing was deleted."_s);
        QCOMPARE(must(Trash(ui.store, Caller::window()).everything()).size(), 1);
    }

    void aPurgeThatIsStoppedLateSaysWhatRemains()
    {
        TestWindow ui;
        must(ui.records().remove({ui.addEntry(u"Secret"_s).id}));
        ui.open();
        ui.trigger("trash");
        ui.click("purge");
        {
            const FileLock lock = must(ui.store.database().lock());
            clickOnly(ui, "confirm");
            // A writer holds this lock while it waits, and by then the purge is past its last look at Cancel.
            QTRY_VERIFY(!FileLock::acquire(ui.store.path() + u".queue-lock"_s, 0ms));
            clickOnly(ui, "stopTask");
        }
        ui.settle();
        QTRY_COMPARE(ui.window->findChildren<QWidget *>(u"confirmation"_s).size(), 1);
        QVERIFY_CONTAINS(ui.label("messageText"), u"still in the store's file"_s);
        ui.click("confirm");
        QCOMPARE(ui.messages.last(), u"Finished deleting. No backup holds the text."_s);
    }

    void aRestoreCanBeCancelledAndFollowsPendingSaves()
    {
        TestWindow ui;
        ui.addEntry(u"Backed up"_s);
        must(Backups(ui.store).make(u"manual"_s));
        ui.addEntry(u"Later"_s);
        ui.open();
        ui.trigger("restoreAction");
        {
            const Database::Turn turn = must(ui.store.database().awaitTurn({}));
            clickOnly(ui, "restoreBackup");
            ui.click("cancelRestore");
        }
        QVERIFY_CONTAINS(ui.label("restoreProblem"), u"Nothing was restored"_s);
        QCOMPARE(ui.titles().size(), 2);

        ui.clock.advance(1h);
        saveANote(ui);
        ui.click("restoreBackup");
        QCOMPARE(ui.titles(), QStringList{u"Backed up"_s});
        QVERIFY(!ui.records().get(Kind::Note, 1));
        QCOMPARE(Backups(ui.store).listCounted(Caller::window()).first().contents.value_or(Tally()).notes, 1);
    }

    void aFirstSyncCanBeCancelled()
    {
        Home home;
        const QString remote = home.path(u"remote.git"_s);
        home.git(home.folder.path(), {u"init"_s, u"--bare"_s, remote});
        TestWindow ui;
        ui.addEntry(u"One"_s);
        ui.open();
        const Database::Turn turn = must(ui.store.database().awaitTurn({}));
        const QSignalSpy ended(&SyncScheduler::of(ui.async), &SyncScheduler::setUpEnded);
        SyncScheduler::of(ui.async).setUp(remote);
        QTRY_VERIFY(shows(ui, "taskIndicator"));
        QCOMPARE(ui.label("taskTitle"), u"Syncing…"_s);
        clickOnly(ui, "stopTask");
        QTRY_COMPARE_WITH_TIMEOUT(ended.size(), 1, 30'000);
        QCOMPARE(ended.first().first().toString(), QString());
        QTRY_VERIFY(!shows(ui, "taskIndicator"));
    }

    void undoingALargeChangeHoldsUpNoSave()
    {
        TestWindow ui;
        ui.open();
        const ChangeId change =
            must(ui.store.write(Caller::window(), Action::Add, [](Transaction &tx) -> Result<ChangeId> {
                for (int number = 0; number < 1'010; ++number)
                    RETURN_IF_FAILED(addRecord(tx, Kind::Entry, {.title = u"Otter %1"_s.arg(number)}));
                return tx.change();
            }));
        ui.async.notifier().remember(u"Imported"_s, change);
        auto held = holdLongWork(ui);
        ui.window->undoStack().undo();
        QTRY_VERIFY(shows(ui, "taskIndicator"));
        saveANote(ui);
        QTRY_VERIFY(ui.records().get(Kind::Note, 1).has_value());
        held.reset();
        ui.settle();
        QCOMPARE(ui.titles(), QStringList());
        QCOMPARE(ui.errors, QStringList());
    }

    void aMergedStoreIsUndoneLikeAnyImport()
    {
        TempStore other;
        other.addEntry(u"Theirs"_s);
        other.addEntry(u"Theirs too"_s);
        TestWindow ui;
        ui.addEntry(u"Mine"_s);
        ui.open();
        ui.window->openImport({other.store.path()});
        ui.settle();
        for (const QLabel *label : ui.window->findChildren<QLabel *>())
            QVERIFY(!label->text().contains(u"no undo"));
        ui.click("startImport");
        QCOMPARE(ui.titles().size(), 3);
        ui.click("undoImport");
        QCOMPARE(ui.titles(), QStringList{u"Mine"_s});
        ui.trigger("activity");
        ui.clickRow("changeList", u"Merged 2 records"_s);
        QCOMPARE(ui.errors, QStringList());
    }
};

DAYBOOK_TEST(WindowLongWorkTest);

} // namespace daybook::test

#include "WindowLongWorkTest.moc"
