#include "core/platform/Paths.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/shell/Pages.h"
#include "ui/transfer/ExportDialog.h"
#include "ui/transfer/ImportDialog.h"

#include <QComboBox>
#include <QDir>
#include <QMimeData>

namespace daybook::test {

class WindowTransferTest : public QObject
{
    Q_OBJECT

private slots:
    void aDroppedFileLeadsToImportAndASelectionToExport()
    {
        TestWindow ui;
        ui.addEntry(u"One"_s);
        ui.open();
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(fixture(u"samples/notes-tool.json"_s))});
        QCOMPARE(dropOnto(*ui.window, {}, mime), Qt::CopyAction);
        ui.settle();
        QVERIFY(ui.window->findChild<ImportDialog *>());
        ui.window->findChild<ImportDialog *>()->close();

        ui.trigger("exportSelectedAction");
        QVERIFY(ui.window->findChild<ExportDialog *>());
    }

    void fileExportOffersWhatIsSelectedOrFound()
    {
        TestWindow ui;
        must(ui.store.write(Caller::window(), Action::Add, [](Transaction &tx) -> Result<> {
            for (int number = 0; number < 1'010; ++number)
                RETURN_IF_FAILED(addRecord(tx, Kind::Entry, {.title = u"Otter %1"_s.arg(number)}));
            return {};
        }));
        ui.addEntry(u"One"_s);
        ui.addEntry(u"Two"_s);
        const Record memory = ui.add(Kind::Memory, {.title = u"Memory"_s});
        const Record note = ui.add(Kind::Note, {.body = u"Note"_s});
        ui.open();
        const auto offered = [&] {
            ui.trigger("exportAction");
            screenshot(*ui.window->findChild<ExportDialog *>(), u"export-choice"_s);
            const QString first = child<QComboBox>(*ui.window, "exportWhat")->currentText();
            delete ui.window->findChild<ExportDialog *>();
            return first;
        };
        QCOMPARE(offered(), u"Everything"_s);
        ui.clickRow("timeline", u"One"_s, Qt::ControlModifier);
        QCOMPARE(offered(), u"The selection (2)"_s);
        ui.window->pages().showJournal({.query = u"otter"_s});
        ui.settle();
        QCOMPARE(offered(), u"The selection (1010)"_s);
        for (const Record &record : {memory, note}) {
            ui.window->pages().showRecord(record.id);
            ui.settle();
            QCOMPARE(offered(), u"The selection (1)"_s);
        }
    }

    void aFirstStartWithEntriesOffersOtherToolsFilesOnce()
    {
        const QString other = paths::expand(u"~/.claude/journal.db"_s);
        writeFile(other, readFile(fixture(u"samples/journal.db"_s)));
        const auto cleanUp = qScopeGuard([&] { QFile::remove(other); });
        TestWindow ui;
        ui.addEntry(u"One"_s);
        ui.open();
        ui.click("toastAction");
        QVERIFY(ui.window->findChild<ImportDialog *>());
        ui.open();
        QVERIFY(!child(*ui.window, "toast")->isVisible());
    }
};

DAYBOOK_TEST(WindowTransferTest);

} // namespace daybook::test

#include "WindowTransferTest.moc"
