#include "core/platform/Paths.h"
#include "tests/support/Program.h"
#include "tests/ui/support/UiStore.h"
#include "ui/connect/ConnectDialog.h"
#include "ui/connect/PlanDialog.h"
#include "ui/settings/CapturePage.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace daybook::test {

class ConnectPagesTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_programs;
    QByteArray m_path = qgetenv("PATH");

    static QString statusOf(const QWidget &page, const char *client)
    {
        return child<QLabel>(*child(page, client), "status")->text();
    }

    static PlanDialog *press(const QWidget &page, const char *client, const char *button)
    {
        child<QPushButton>(*child(page, client), button)->click();
        return page.findChildren<PlanDialog *>().last();
    }

private slots:
    void initTestCase()
    {
        // No test may reach a real client.
        qputenv("PATH", QFile::encodeName(m_programs.path()));
        qunsetenv("CLAUDE_CONFIG_DIR");
        qunsetenv("CODEX_HOME");
    }

    void cleanupTestCase() { qputenv("PATH", m_path); }

    void cleanup()
    {
        QFile::remove(paths::configFile());
        for (const Client client : AllClients)
            QFile::remove(clientConfigFile(client));
    }

    void connectingShowsThePlanFirst()
    {
        UiStore t;
        const QString file = clientConfigFile(Client::Cursor);
        writeFile(file, "{\"theme\": \"dark\"}");
        writeFile(clientConfigFile(Client::Codex), "[mcp_servers.daybook]\ncommand = \"/moved/<b>daybook\"\n");
        ConnectDialog dialog(t.async);
        showActive(dialog, dialog.sizeHint());
        QCOMPARE(statusOf(dialog, "cursor"), u"Not connected"_s);
        QVERIFY_CONTAINS(statusOf(dialog, "codex"), u"/moved/<b>daybook");

        PlanDialog *plan = press(dialog, "cursor", "connect");
        QVERIFY_CONTAINS(child<QLabel>(*plan, "planSteps")->text(), t.store.path());
        screenshot(*plan, u"connect-plan"_s);
        child<QPushButton>(*plan, "cancelPlan")->click();
        QVERIFY(!readFile(file).contains("daybook"));

        plan = press(dialog, "cursor", "connect");
        QVERIFY(QTest::qWaitForWindowActive(plan));
        QTest::keyClick(plan->focusWidget(), Qt::Key_Return);
        QTRY_VERIFY(statusOf(dialog, "cursor").startsWith(u"Connected"));
        QVERIFY(readFile(file).contains("daybook") && readFile(file).contains("dark"));
        screenshot(dialog, u"connect"_s);

        child<QPushButton>(*press(dialog, "cursor", "disconnect"), "applyPlan")->click();
        QTRY_COMPARE(statusOf(dialog, "cursor"), u"Not connected"_s);
    }

    void aFileThatChangedOrIsBrokenIsLeftAlone()
    {
        UiStore t;
        const QString file = clientConfigFile(Client::Gemini);
        PlanDialog plan(t.async, Client::Gemini, PlanDialog::Aim::Connect);
        plan.show();
        writeFile(file, "{ broken");
        child<QPushButton>(plan, "applyPlan")->click();
        QTRY_VERIFY(child<QLabel>(plan, "planProblem")->text().contains(u"has just changed"));
        QVERIFY(!child<QPushButton>(plan, "applyPlan")->isEnabled());
        QCOMPARE(readFile(file), QByteArray("{ broken"));
        screenshot(plan, u"connect-problem"_s);
    }

    void namesTheOldServersOfAClient()
    {
        UiStore t;
        writeFile(clientConfigFile(Client::ClaudeCode), R"({"enabledPlugins": {"claude-journal@local": true}})");
        writeFile(clientConfigFile(Client::Cursor), R"({"mcpServers": {"mem": {"command": "h-memory-mcp-server"}}})");
        ConnectDialog dialog(t.async);
        showActive(dialog, dialog.sizeHint());
        t.settle();
        const auto *advice = child<QLabel>(*child(dialog, "cursor"), "oldServers");
        QVERIFY(advice->isVisible());
        QVERIFY_CONTAINS(advice->text(), u"h-memory-mcp-server: delete the server \"mem\"");
        QTRY_VERIFY(advice->height() >= advice->heightForWidth(advice->width()));
        QVERIFY(!child(*child(dialog, "codex"), "oldServers")->isVisible());
        screenshot(dialog, u"connect-old-servers"_s);
    }

    void theDemoCannotBeConnected()
    {
        UiStore t;
        t.async.markThrowaway();
        const ConnectDialog dialog(t.async);
        QVERIFY(!child<QPushButton>(*child(dialog, "cursor"), "connect")->isEnabled());
    }

    void theAssistantIsAChoice()
    {
        UiStore t;
        writeIdleProgram(m_programs.filePath(u"claude"_s));
        PlanDialog plan(t.async, Client::ClaudeCode, PlanDialog::Aim::Connect);
        plan.show();
        const auto *steps = child<QLabel>(plan, "planSteps");
        QVERIFY_CONTAINS(steps->text(), u"claude plugin install daybook@daybook");
        QVERIFY(!steps->text().contains(u"journal-assistant"));
        child<QCheckBox>(plan, "wantsAssistant")->click();
        QVERIFY_CONTAINS(steps->text(), u"Add the journal-assistant agent");
        screenshot(plan, u"connect-claude-code"_s);
    }

    void captureSettingsAreSavedAndFollowed()
    {
        UiStore t;
        t.add(Kind::Entry, {.project = u"tidepool"_s, .title = u"Work"_s});
        CapturePage page(t.async);
        showActive(page, {640, 520});
        auto *project = child<QComboBox>(page, "projectToExclude");
        QTRY_COMPARE(project->itemText(0), u"tidepool"_s);

        child<QCheckBox>(page, "safetyNet")->click();
        child<QSpinBox>(page, "promptsPerReminder")->setValue(7);
        project->setCurrentIndex(0);
        child<QPushButton>(page, "excludeProject")->click();
        CaptureSettings expected{.hasSafetyNet = false, .promptsPerReminder = 7, .excludedProjects = {u"tidepool"_s}};
        QVERIFY(CaptureSettings::load() == expected);

        expected.isPaused = true;
        must(expected.save());
        QTRY_VERIFY(child<QCheckBox>(page, "pauseCapture")->isChecked());
        screenshot(page, u"capture"_s);

        child<QPushButton>(page, "includeProject")->click();
        expected.excludedProjects.clear();
        QVERIFY(CaptureSettings::load() == expected);
    }
};

DAYBOOK_TEST(ConnectPagesTest);

} // namespace daybook::test

#include "ConnectPagesTest.moc"
