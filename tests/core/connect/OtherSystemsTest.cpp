#include "core/base/Json.h"
#include "core/connect/HookList.h"
#include "core/connect/PluginFiles.h"
#include "core/connect/ShellWords.h"
#include "tests/support/TestCase.h"

namespace daybook::test {

/// What is written for Windows, wherever the test runs.
class OtherSystemsTest : public QObject
{
    Q_OBJECT

private slots:
    void powerShellReadsACommandBack_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("start");
        QTest::newRow("plain") << u"C:/tools/daybook.exe"_s << u"C:/tools/daybook.exe"_s;
        QTest::newRow("space") << u"C:/My Tools/daybook.exe"_s << u"& 'C:/My Tools/daybook.exe'"_s;
        QTest::newRow("quotes") << u"C:/O'Neil’s/daybook.exe"_s << u"& 'C:/O''Neil’’s/daybook.exe'"_s;
        QTest::newRow("dollar") << u"C:/$HOME/daybook.exe"_s << u"& ('C:/$'+'HOME/daybook.exe')"_s;
    }

    void powerShellReadsACommandBack()
    {
        QFETCH(QString, program);
        QFETCH(QString, start);
        const QString command = shellCommand({program, u"hook"_s, u"--db"_s, u"D:/日誌.db"_s}, System::Windows);
        QCOMPARE(command, start + u" hook --db 'D:/日誌.db'"_s);

        const std::string connected = must(hooklist::edited(Client::Codex, "{}", command));
        QVERIFY(!hooklist::placesIn(connected).isEmpty());
        QVERIFY(hooklist::placesIn(must(hooklist::edited(Client::Codex, connected, std::nullopt))).isEmpty());
    }

    void thePluginStartsWithoutAShell()
    {
        const Launch launch{u"C:/My Tools/daybook.exe"_s, u"D:/日誌.db"_s};
        const QMap<QString, QByteArray> files = claudecode::pluginFiles(launch, System::Windows);
        for (const auto &[name, bytes] : files.asKeyValueRange())
            QVERIFY2(!name.endsWith(u".sh") && !bytes.contains("launch.sh"), qPrintable(name));

        const auto jsonOf = [&files](const char *name) {
            return Json::parse(files.value(u"/resources/plugin/"_s + QLatin1StringView(name)).toStdString());
        };
        QCOMPARE(jsonOf(".mcp.json")["mcpServers"]["db"],
                 Json({{"command", launch.program}, {"args", {"mcp", "--db", launch.store}}}));
        const Json events = jsonOf("hooks/hooks.json")["hooks"];
        QVERIFY(events.size() > 5);
        for (const Json &groups : events) {
            QCOMPARE(textMember(groups[0]["hooks"][0], "command"), launch.program);
            QCOMPARE(groups[0]["hooks"][0]["args"], Json({"hook", "--db", launch.store}));
        }
    }
};

DAYBOOK_TEST(OtherSystemsTest);

} // namespace daybook::test

#include "OtherSystemsTest.moc"
