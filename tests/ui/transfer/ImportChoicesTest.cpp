#include "core/memory/MemoryTree.h"
#include "core/transfer/past/Past.h"
#include "tests/ui/pages/Gestures.h"
#include "tests/ui/support/TestWindow.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

namespace daybook::test {

class ImportChoicesTest : public QObject
{
    Q_OBJECT

private slots:
    void aFolderOfNotesBecomesPrivateEntriesOfAProject()
    {
        TestWindow ui;
        writeFile(ui.folder.filePath(u"diary/2024/2024-03-05.md"_s), "Fired the kiln");
        ui.open();
        ui.window->openImport({ui.folder.filePath(u"diary"_s)});
        ui.settle();
        child<QComboBox>(*ui.window, "importKind")->setCurrentText(u"Entries"_s);
        ui.settle();
        child<QLineEdit>(*ui.window, "importProject")->setText(u"pottery"_s);
        ui.click("importPrivate");
        screenshot(*ui.window->findChild<QDialog *>(), u"import-placement"_s);
        ui.click("startImport");

        const Record entry = must(ui.records().get(Kind::Entry, 1));
        QCOMPARE(std::tuple(entry.body, entry.project, entry.isPrivate),
                 std::tuple(u"Fired the kiln"_s, u"pottery"_s, true));
        QCOMPARE(entry.createdAt, utc("2024-03-05 00:00:00"));
        QVERIFY(!ui.records().get(Kind::Entry, 2) && !ui.records().get(Kind::Memory, 1));
    }

    void aTableBecomesMemoriesInsideAnother()
    {
        TestWindow ui;
        ui.add(Kind::Memory, {.title = u"people"_s});
        writeFile(ui.folder.filePath(u"team.csv"_s), "name,notes\nAda,Owns billing\n");
        ui.open();
        ui.window->openImport({ui.folder.filePath(u"team.csv"_s)});
        ui.settle();
        child<QComboBox>(*ui.window, "importKind")->setCurrentText(u"Memories"_s);
        ui.settle();
        child<QComboBox>(*ui.window, "importParent")->setCurrentText(u"people"_s);
        ui.settle();
        ui.click("startImport");
        QCOMPARE(must(MemoryTree(ui.store, Caller::window()).find({u"people"_s, u"Ada"_s})).record.body,
                 u"Owns billing"_s);
    }

    void threeClicksLeadFromTheWelcomePageToAnAnswer()
    {
        TestWindow ui;
        qputenv("CLAUDE_CONFIG_DIR", ui.folder.filePath(u"claude"_s).toUtf8());
        const auto unset = qScopeGuard([] { qunsetenv("CLAUDE_CONFIG_DIR"); });
        const QByteArray common = R"("sessionId":"s1","cwd":"/gone/shop","timestamp":"2026-12-01T10:00:00Z",)";
        writeFile(
            ui.folder.filePath(u"claude/projects/-gone-shop/s1.jsonl"_s),
            '{' + common
                + R"("type":"user","uuid":"a","message":{"role":"user","content":"Drop Redis from the job queue"}})"
                  "\n{"
                + common
                + R"("type":"assistant","uuid":"b","parentUuid":"a","message":{"role":"assistant","content":[{"type":"text","text":"Dropped it, because it lost jobs."}]}})"
                  "\n");
        ui.open();
        QCOMPARE(ui.label("offeredPast"), u"Ready to bring in: 1 conversation of Claude Code."_s);
        screenshot(*ui.window, u"welcome-past"_s);
        ui.click("previewPast");
        QCOMPARE(ui.label("importedProject"), u"shop · 1 new entry"_s);
        ui.click("startImport");
        ui.click("closeImport");
        showActive(*ui.window);
        ui.settle();
        ui.press(u"Ctrl+F"_s);
        ui.type(u"why did we drop redis"_s);
        QVERIFY_CONTAINS(child<QTextBrowser>(*ui.window, "bodyPreview")->toPlainText(), u"because it lost jobs"_s);

        ui.window->openImport();
        QVERIFY(!past::isFollowing());
        ui.click("followSwitch");
        QVERIFY(past::isFollowing());
        must(past::setFollowing(false));
    }
};

DAYBOOK_TEST(ImportChoicesTest);

} // namespace daybook::test

#include "ImportChoicesTest.moc"
