#include "core/connect/HttpToken.h"
#include "core/platform/Paths.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/widgets/Segments.h"

#include <QClipboard>
#include <QLabel>
#include <QSpinBox>
#include <QTcpServer>
#include <QTcpSocket>

namespace daybook::test {

class HttpSwitchTest : public QObject
{
    Q_OBJECT

    static bool accepts(int port)
    {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, quint16(port));
        return socket.waitForConnected();
    }

private slots:
    void cleanup() { QFile::remove(paths::configFile()); }

    void servesOnlyWhileSwitchedOnAndSaysWhyItCannot()
    {
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        const int port = other.serverPort();
        {
            TestWindow ui;
            ui.open();
            ui.trigger("settings");
            child<Segments>(*ui.window, "settingsSection")->setCurrent(1);
            const auto *address = child<QLabel>(*ui.window, "httpAddress");
            const auto toggle = [&ui] { child<QAbstractButton>(*ui.window, "httpSwitch")->click(); };
            QCOMPARE(address->text(), u"Not serving"_s);
            child<QSpinBox>(*ui.window, "httpPort")->setValue(port);
            toggle();
            QVERIFY_CONTAINS(address->text(), u"is in use");
            other.close();
            toggle();
            QVERIFY(!accepts(port));
            for (int time = 0; time < 3; ++time)
                toggle();
            QCOMPARE(address->text(), u"http://127.0.0.1:%1/mcp"_s.arg(port));
            QVERIFY(accepts(port));
            screenshot(*address->parentWidget()->parentWidget()->parentWidget(), u"http"_s);

            const HttpToken token(ui.store.path());
            const QString first = must(token.get());
            child<QAbstractButton>(*ui.window, "renewToken")->click();
            QTRY_VERIFY(token.matches(QGuiApplication::clipboard()->text().toUtf8()));
            QVERIFY(!token.matches(first.toUtf8()));
        }
        QVERIFY(!accepts(port));
        TestWindow again;
        again.open();
        QTRY_VERIFY(accepts(port));
    }
};

DAYBOOK_TEST(HttpSwitchTest);

} // namespace daybook::test

#include "HttpSwitchTest.moc"
