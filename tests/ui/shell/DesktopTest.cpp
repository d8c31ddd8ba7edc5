#include "ui/shell/Desktop.h"

#include "core/backup/Backups.h"
#include "core/connect/Presence.h"
#include "core/history/Trash.h"
#include "core/journal/Statistics.h"
#include "core/platform/Autostart.h"
#include "core/platform/Paths.h"
#include "core/search/Search.h"
#include "core/sync/Status.h"
#include "core/sync/Sync.h"
#include "core/wiring/WiredStore.h"
#include "tests/support/Program.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/shell/Pages.h"
#include "ui/store/Drafts.h"

#include <QApplication>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLocalSocket>
#include <QSignalSpy>

namespace daybook::test {

/// The offscreen platform has no tray.
class DesktopTest : public QObject
{
    Q_OBJECT

    using Request = SingleInstance::Request;

    struct Running : TempStore
    {
        Preferences preferences;
        std::optional<Desktop> desktop{std::in_place, store.options(), clock, preferences};
    };

    static QByteArray greeting()
    {
        return R"({"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18",)"
               R"("capabilities":{},"clientInfo":{"name":"claude-code","version":"1"}}})"
               "\n";
    }

private slots:
    void withNoTrayClosingTheLastWindowEndsTheApp()
    {
        Running app;
        QSignalSpy finished(&*app.desktop, &Desktop::finished);
        app.desktop->take(Request::Window);
        app.desktop->take(Request::QuickAdd);
        QTRY_VERIFY(qobject_cast<QuickAdd *>(QApplication::activeWindow()));
        QWidget *box = QApplication::activeWindow();

        app.desktop->window().close();
        QCoreApplication::processEvents();
        QCOMPARE(finished.size(), 0);
        QTest::keyClick(box, Qt::Key_Escape);
        QTRY_COMPARE(finished.size(), 1);
    }

    void quittingSavesTheTyping()
    {
        Running app;
        showActive(app.desktop->window());
        child<QAction>(app.desktop->window(), "newAction")->trigger();
        typeInto(nullptr, u"Typed just before the end"_s);
        app.desktop.reset();
        QCOMPARE(must(app.records().get(Kind::Entry, 1)).title, u"Typed just before the end"_s);
    }

    void whatQuittingSavesIsSyncedToo()
    {
        const Home home;
        const QString remote = home.path(u"remote.git"_s);
        home.git(home.folder.path(), {u"init"_s, u"--bare"_s, remote});
        // The process that syncs after the end uses the default state folder.
        const SystemClock clock;
        WiredStore store({.path = home.path(u"journal.db"_s)}, clock);
        must(sync::run(store, {.remote = remote}));
        {
            Preferences preferences;
            Desktop desktop(store.options(), clock, preferences);
            showActive(desktop.window());
            QTRY_VERIFY(desktop.window().store().isIdle());
            child<QAction>(desktop.window(), "newAction")->trigger();
            typeInto(nullptr, u"Last words"_s);
        }
        QTRY_COMPARE_WITH_TIMEOUT(must(sync::status(store, Caller::window())).unsentChanges, 0, 30'000);
        TempStore other;
        must(sync::run(other.store, {.remote = remote}));
        QCOMPARE(must(other.records().get(Kind::Entry, 1)).title, u"Last words"_s);
    }

    void theStartRemovesTheDraftOfWhatWasPurgedMeanwhile()
    {
        TempStore temp;
        const Record entry = temp.addEntry(u"Secret"_s);
        Drafts(temp.store.options())
            .keep({entry.uid, entry.kind, false, entry, Patch().set(&Content::body, u"More"_s).appliedTo(entry)});
        must(temp.records().remove({entry.id}));
        must(Trash(temp.store, Caller::window()).purge({entry.id}));
        QCOMPARE(draftFilesOf(temp.store).size(), 1);

        Preferences preferences;
        Desktop desktop(temp.store.options(), temp.clock, preferences);
        QTRY_COMPARE(draftFilesOf(temp.store), QStringList());
        QTRY_VERIFY(desktop.window().store().isIdle());
        QCOMPARE(must(Statistics(temp.store, Caller::window()).totals()).entries, 0);
    }

    void aDraftComesBackAfterARestore_data()
    {
        QTest::addColumn<bool>("isInBackup");
        QTest::newRow("of an entry that the backup has") << true;
        QTest::newRow("of a later entry") << false;
    }

    void aDraftComesBackAfterARestore()
    {
        QFETCH(bool, isInBackup);
        TempStore temp;
        const Record old = temp.addEntry(u"Backed up"_s);
        const Backup backup = must(Backups(temp.store).make(u"manual"_s));
        const Record entry = isInBackup ? old : temp.addEntry(u"Later"_s);
        Drafts(temp.store.options())
            .keep({entry.uid, entry.kind, false, entry, Patch().set(&Content::body, u"Typed"_s).appliedTo(entry)});
        damageTable(temp.store, "records");

        Preferences preferences;
        Desktop desktop(temp.store.options(), temp.clock, preferences);
        showActive(desktop.window());
        QTRY_VERIFY(child(desktop.window(), "storeProblem")->isVisible());
        must(Backups(temp.store).restore(backup.path));
        QTRY_COMPARE(draftFilesOf(temp.store), QStringList());
        QTRY_VERIFY(desktop.window().store().isIdle());
        const QList<Record> found = must(Search(temp.store, Caller::window()).matching(Kind::Entry, u"Typed"_s, 10));
        QCOMPARE(found.size(), 1);
        QCOMPARE(found.first().title, entry.title);
    }

    void makesTheDailyBackup()
    {
        TempStore temp;
        temp.addEntry(u"Worth keeping"_s);
        Preferences preferences;
        const Desktop desktop(temp.store.options(), temp.clock, preferences);
        QTRY_COMPARE(Backups(temp.store).list().size(), 1);
    }

    void saysWhoIsConnected()
    {
        Running app;
        app.desktop->take(Request::Window);
        const auto *clients = child<QLabel>(app.desktop->window(), "statusClients");
        QLocalSocket socket;
        socket.connectToServer(LocalSocket::address(mcp::Endpoint::defaultPath(app.store.path())));
        socket.write(greeting());
        QTRY_COMPARE(clients->text(), u"Connected: Claude Code"_s);
        socket.close();
        QTRY_VERIFY(!clients->isVisible());
    }

    void aClientOnStdioCountsAsConnectedUntilItsServerIsGone()
    {
        Running app;
        Home home;
        home.environment.insert(u"XDG_RUNTIME_DIR"_s, qEnvironmentVariable("XDG_RUNTIME_DIR"));
        home.environment.insert(u"JOURNAL_DB_PATH"_s, app.store.path());
        QProcess server;
        home.start(server, {u"mcp"_s});
        server.write(greeting());
        QTRY_COMPARE_WITH_TIMEOUT(Presence::clientsOf(app.store.path()).size(), 1, 20'000);
        app.desktop->take(Request::Window);
        const auto *clients = child<QLabel>(app.desktop->window(), "statusClients");
        QTRY_COMPARE(clients->text(), u"Connected: Claude Code"_s);
        server.kill();
        server.waitForFinished();
        QTRY_VERIFY_WITH_TIMEOUT(!clients->isVisible(), 20'000);
    }

    void aSecondStartHandsOverToTheFirst_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<char>("request");
        QTest::newRow("daybook-gui") << u"daybook-gui"_s << QStringList() << char(Request::Window);
        QTest::newRow("daybook") << u"daybook"_s << QStringList() << char(Request::Window);
        QTest::newRow("quick-add") << u"daybook"_s << QStringList{u"quick-add"_s} << char(Request::QuickAdd);
    }

    void aSecondStartHandsOverToTheFirst()
    {
        QFETCH(QString, program);
        QFETCH(QStringList, arguments);
        QFETCH(char, request);
        Home home;
        home.environment.insert(u"QT_QPA_PLATFORM"_s, u"offscreen"_s);
        home.environment.insert(u"XDG_RUNTIME_DIR"_s, qEnvironmentVariable("XDG_RUNTIME_DIR"));
        SingleInstance first(home.storePath());
        QVERIFY(must(first.claimOrHandOver(Request::Window)));
        QByteArray requests;
        connect(&first, &SingleInstance::requested, this, [&](Request taken) { requests += char(taken); });

        QProcess second;
        home.start(second, arguments, Home::program(program));
        QTRY_COMPARE_WITH_TIMEOUT(requests, QByteArray(1, request), 20'000);
        QTRY_COMPARE(second.state(), QProcess::NotRunning);
        QCOMPARE(second.exitCode(), 0);
    }

    void withNoDisplayTheCommandSaysSo()
    {
        NEEDS_LINUX("sessions without a display");
        const Finished finished = Home().run({});
        QCOMPARE(finished.exitCode, 1);
        QVERIFY_CONTAINS(finished.err, u"no display"_s);
    }

    void startingAtLoginIsSwitchedOnAndOff()
    {
        Preferences preferences;
        if (preferences.startsAtLogin()) // The registry is the real user's, whatever the home folder.
            QSKIP("Daybook starts at login on this machine.");
        QVERIFY_OK(preferences.setStartsAtLogin(true));
        QVERIFY(preferences.startsAtLogin());
        QVERIFY_OK(preferences.setStartsAtLogin(false));
        QVERIFY(!preferences.startsAtLogin());
    }

    void quickAddKeysAreClaimedOrExplained()
    {
        if (!display::offersShortcuts())
            QSKIP("Here the desktop binds the keys.");
        const QKeySequence keys(u"Ctrl+Alt+Shift+F11"_s);
        const auto isFree = [&keys] { return display::claimShortcut(keys[0], [] {}).has_value(); };
        Running app;
        app.desktop->take(Request::Window);
        MainWindow &window = app.desktop->window();
        window.pages().showPage(PageId::Settings);
        auto *field = child<QKeySequenceEdit>(window, "quickAddKeys");
        const auto *note = child<QLabel>(window, "quickAddKeysNote");

        field->setKeySequence(QKeySequence(u"Shift+J"_s));
        QVERIFY_CONTAINS(note->text(), u"with Ctrl, Alt"_s);
        field->setKeySequence(keys);
        QVERIFY_CONTAINS(note->text(), u"every program"_s);
        QVERIFY(!isFree());
        field->clear();
        const display::Shortcut another = must(display::claimShortcut(keys[0], [] {}));
        field->setKeySequence(keys);
        QVERIFY_CONTAINS(note->text(), u"Another program"_s);
        field->clear();
    }

    void startsAtLoginByADesktopEntry()
    {
        NEEDS_LINUX("desktop entries");
        const QString entry = paths::home() + u"/.config/autostart/daybook.desktop"_s;
        QVERIFY_OK(autostart::turnOn(u"/opt/my $apps/100%/daybook-gui"_s));
        QVERIFY_CONTAINS(QString::fromUtf8(readFile(entry)),
                         u"\nExec=\"/opt/my \\\\$apps/100%%/daybook-gui\" --background\n"_s);
        Preferences preferences;
        QVERIFY(preferences.startsAtLogin());
        QVERIFY_OK(preferences.setStartsAtLogin(false));
        QVERIFY(!QFile::exists(entry));
    }
};

DAYBOOK_TEST(DesktopTest);

} // namespace daybook::test

#include "DesktopTest.moc"
