#include "ui/shell/Desktop.h"

#include "core/backup/Backups.h"
#include "tests/support/Program.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/shell/Autostart.h"

#include <QApplication>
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
        socket.connectToServer(mcp::Endpoint::defaultPath(app.store.path()));
        const Json hello = {{"protocolVersion", "2025-06-18"},
                            {"capabilities", Json::object()},
                            {"clientInfo", {{"name", "claude-code"}, {"version", "1"}}}};
        socket.write(
            (dumpJson({{"jsonrpc", "2.0"}, {"id", 1}, {"method", "initialize"}, {"params", hello}}) + '\n').c_str());
        QTRY_COMPARE(clients->text(), u"Connected: Claude Code"_s);
        socket.close();
        QTRY_VERIFY(!clients->isVisible());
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
        const Finished finished = Home().run({});
        QCOMPARE(finished.exitCode, 1);
        QVERIFY_CONTAINS(finished.err, u"no display"_s);
    }

    void startsAtLoginByADesktopEntry()
    {
        QVERIFY_OK(autostart::turnOn(u"/opt/my $apps/100%/daybook-gui"_s));
        QVERIFY_CONTAINS(QString::fromUtf8(readFile(autostart::file())),
                         u"\nExec=\"/opt/my \\\\$apps/100%%/daybook-gui\" --background\n"_s);
        Preferences preferences;
        QVERIFY(preferences.startsAtLogin());
        QVERIFY_OK(preferences.setStartsAtLogin(false));
        QVERIFY(!QFile::exists(autostart::file()));
    }
};

DAYBOOK_TEST(DesktopTest);

} // namespace daybook::test

#include "DesktopTest.moc"
