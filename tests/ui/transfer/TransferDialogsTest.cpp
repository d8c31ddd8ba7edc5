#include "core/journal/Statistics.h"
#include "core/platform/Paths.h"
#include "tests/ui/support/UiStore.h"
#include "ui/transfer/ExportDialog.h"
#include "ui/transfer/ImportDialog.h"
#include "ui/transfer/ImportOffer.h"

#include <QtWidgets>

using namespace daybook;
using namespace daybook::test;

class TransferDialogsTest : public QObject
{
    Q_OBJECT

    static QString sheetOf(const QWidget &dialog)
    {
        return child<QStackedWidget>(dialog, "sheets")->currentWidget()->objectName();
    }
    static QString textOf(const QWidget &dialog, const char *name) { return child<QLabel>(dialog, name)->text(); }
    static Totals totalsOf(UiStore &ui) { return must(Statistics(ui.store, Caller::window()).totals()); }

    static void press(const QWidget &dialog, const char *name)
    {
        auto *button = child<QAbstractButton>(dialog, name);
        QVERIFY2(button->isVisible() && button->isEnabled(), name);
        QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    }

    static void answerFileDialog(const QWidget &dialog, const QString &path)
    {
        auto *browser = dialog.findChild<QFileDialog *>();
        QVERIFY(browser);
        child<QLineEdit>(*browser, "fileNameEdit")->setText(path);
        static_cast<QDialog *>(browser)->accept();
    }

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void previewsImportsAndUndoes()
    {
        UiStore ui;
        QWidget window;
        auto *dialog = new ImportDialog(ui.async, &window);
        dialog->open();
        ui.settle();
        screenshot(*dialog, u"import-choice"_s);
        press(*dialog, "chooseFile");
        answerFileDialog(*dialog, fixture(u"transfer/engram.json"_s));
        QTRY_COMPARE(textOf(*dialog, "outcomeHeading"), u"Ready to import"_s);
        QCOMPARE(child(*dialog, "importCard")->accessibleName(), u"Would import 2 new entries"_s);
        QVERIFY_CONTAINS(child<QPlainTextEdit>(*dialog, "skippedList")->toPlainText(), u"deleted in engram"_s);
        QCOMPARE(totalsOf(ui).entries, 0);
        QCOMPARE(dialog->findChildren<QLabel *>(u"importExample"_s).size(), 2);
        QVERIFY(readFile(fixture(u"transfer/engram.json"_s)).contains(textOf(*dialog, "importExample").toUtf8()));
        screenshot(*dialog, u"import-preview"_s);

        press(*dialog, "startImport");
        QTRY_COMPARE(textOf(*dialog, "outcomeHeading"), u"Imported"_s);
        QCOMPARE(totalsOf(ui).entries, 2);
        screenshot(*dialog, u"import-done"_s);
        press(*dialog, "undoImport");
        ui.settle();
        QCOMPARE(totalsOf(ui).entries, 0);
        QCOMPARE(ui.errors, QStringList());
    }

    void takesSeveralDroppedFilesAndAsksAboutDates()
    {
        UiStore ui;
        QWidget window;
        writeFile(ui.folder.filePath(u"log.csv"_s), "date,title\n03/04/2025,One\n");
        const QString book = ui.folder.filePath(ThisSystem == System::Windows ? u"book.xlsx"_s : u"<b>book.xlsx"_s);
        writeFile(book, "PK\3\4");
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(ui.folder.filePath(u"log.csv"_s)), QUrl::fromLocalFile(book),
                      QUrl::fromLocalFile(fixture(u"samples/memories.json"_s))});
        auto *dialog = new ImportDialog(ui.async, &window);
        dialog->open();
        QCOMPARE(dropOnto(*dialog, {9, 9}, mime), Qt::CopyAction);

        QTRY_COMPARE(sheetOf(*dialog), u"question"_s);
        QCOMPARE(child<QPushButton>(*dialog, "monthFirst")->text(), u"Month first: 4 March 2025"_s);
        screenshot(*dialog, u"import-question"_s);
        press(*dialog, "monthFirst");
        QTRY_COMPARE(sheetOf(*dialog), u"outcome"_s);
        QVERIFY_CONTAINS(dialog->findChildren<QWidget *>(u"importCard"_s).at(1)->accessibleName(), u"as CSV"_s);
        QVERIFY_CONTAINS(textOf(*dialog, "importOverview"), u"1 new entry and 14 new memories. Left out: 1 file."_s);
        screenshot(*dialog, u"import-several"_s);
        press(*dialog, "startImport");
        QTRY_COMPARE(textOf(*dialog, "outcomeHeading"), u"Imported"_s);
        QCOMPARE(totalsOf(ui).firstEntry, utc("2025-03-04 00:00:00"));
        QVERIFY(totalsOf(ui).memories > 10);
    }

    void cancelChangesNothing()
    {
        UiStore ui;
        QWidget window;
        auto *dialog = new ImportDialog(ui.async, &window);
        dialog->open();
        dialog->preview({fixture(u"samples/journal.db"_s)});
        QTRY_COMPARE(sheetOf(*dialog), u"outcome"_s);
        {
            // The import waits for this lock, so it cannot finish before the click.
            const FileLock lock = must(ui.store.database().lock());
            press(*dialog, "startImport");
            screenshot(*dialog, u"import-working"_s);
            press(*dialog, "cancelTask");
        }
        QTRY_COMPARE(textOf(*dialog, "outcomeHeading"), u"Nothing was imported"_s);
        QCOMPARE(totalsOf(ui).entries, 0);
    }

    void offersWhatIsOnThisComputer()
    {
        const QString path = paths::expand(u"~/.claude/plugins/store/notes-tool_a.json"_s);
        writeFile(path, readFile(fixture(u"samples/notes-tool.json"_s)));
        const auto cleanUp = qScopeGuard([&] { QFile::remove(path); });
        UiStore ui;
        ImportOffer offer(ui.async);
        offer.reload();
        QTRY_VERIFY(child(offer, "reviewOffer")->isVisible());
        showActive(offer, {420, 70});
        QVERIFY_CONTAINS(textOf(offer, "offeredTools"), u"notes-tool"_s);
        screenshot(offer, u"import-offer"_s);
        press(offer, "reviewOffer");
        auto *dialog = offer.findChild<ImportDialog *>();
        QTRY_VERIFY(child(*dialog, "previewFound")->isVisible());
        screenshot(*dialog, u"import-found"_s);
        press(*dialog, "previewFound");
        QTRY_COMPARE(sheetOf(*dialog), u"outcome"_s);
        press(*dialog, "startImport");
        QTRY_COMPARE(textOf(*dialog, "outcomeHeading"), u"Imported"_s);
        press(*dialog, "closeImport");
        QCOMPARE(ui.messages, QStringList{u"Imported 2 new notes"_s});
        QVERIFY(ui.undoable != 0);

        offer.reload();
        QTRY_VERIFY(!child(offer, "reviewOffer")->isVisible());
    }

    void aSourceWithNothingNewIsNoLongerTicked()
    {
        const QByteArray notes = readFile(fixture(u"samples/notes-tool.json"_s));
        const QString path = paths::expand(u"~/.claude/plugins/store/notes-tool_a.json"_s);
        writeFile(path, notes);
        const auto cleanUp = qScopeGuard([&] { QFile::remove(path); });
        UiStore ui;
        must(importBytes(ui.store, Caller::window(), notes));
        QWidget window;
        auto *dialog = new ImportDialog(ui.async, &window);
        dialog->open();
        ui.settle();
        press(*dialog, "previewFound");
        QTRY_COMPARE(textOf(*dialog, "outcomeHeading"), u"Nothing new to import"_s);
        press(*dialog, "closeImport");

        dialog = new ImportDialog(ui.async, &window);
        dialog->open();
        ui.settle();
        const QListWidgetItem *source = child<QListWidget>(*dialog, "foundSources")->item(0);
        QVERIFY_CONTAINS(source->text(), u"imported already"_s);
        QCOMPARE(source->checkState(), Qt::Unchecked);
        QVERIFY(!child(*dialog, "previewFound")->isEnabled());
        screenshot(*dialog, u"import-known"_s);
    }

    void privateRecordsAreExportedOnlyOnRequest_data()
    {
        QTest::addColumn<bool>("asksForThem");
        QTest::addColumn<QString>("said");
        QTest::newRow("default") << false << u"leaves out 3 private records"_s;
        QTest::newRow("ticked") << true << u"includes 3 private records"_s;
    }

    void privateRecordsAreExportedOnlyOnRequest()
    {
        QFETCH(bool, asksForThem);
        QFETCH(QString, said);
        UiStore ui;
        QWidget window;
        ui.addEntry(u"Open"_s);
        ui.add(Kind::Entry, {.title = u"Zzsecret"_s, .isPrivate = true});
        const Record branch = ui.add(Kind::Memory, {.title = u"Health"_s, .isPrivate = true});
        ui.add(Kind::Memory, {.title = u"Zzsecret below"_s, .parent = branch.uid});
        auto *dialog = new ExportDialog(ui.async, {}, &window);
        dialog->open();
        if (asksForThem)
            press(*dialog, "withPrivate");
        press(*dialog, "asJson");
        press(*dialog, "asDatabase");
        ui.settle();
        QVERIFY_CONTAINS(textOf(*dialog, "exportPrivacy"), said);
        screenshot(*dialog, u"export-private-"_s + QLatin1StringView(QTest::currentDataTag()));

        press(*dialog, "startExport");
        answerFileDialog(*dialog, ui.folder.filePath(u"all.db"_s));
        QTRY_COMPARE(textOf(*dialog, "outcomeHeading"), u"Exported"_s);
        QVERIFY_CONTAINS(textOf(*dialog, "emptyText"), said);
        QCOMPARE(readFile(ui.folder.filePath(u"all.db"_s)).contains("Zzsecret"), asksForThem);
    }

    void exportsWhatIsChosen()
    {
        UiStore ui;
        QWidget window;
        const Record chosen = ui.add(Kind::Entry, {.project = u"shop"_s, .title = u"Chosen"_s});
        ui.add(Kind::Entry, {.project = u"shop"_s, .title = u"Secret"_s, .isPrivate = true});
        ui.addEntry(u"Elsewhere"_s);
        auto *dialog = new ExportDialog(ui.async, {chosen.id}, &window);
        dialog->open();
        ui.settle();
        QVERIFY_CONTAINS(textOf(*dialog, "exportCount"), u"1 entry"_s);
        screenshot(*dialog, u"export-choices"_s);
        child<QComboBox>(*dialog, "exportWhat")->setCurrentText(u"Project: shop"_s);
        press(*dialog, "withPrivate");
        QTRY_VERIFY(textOf(*dialog, "exportCount").contains(u"2 entries"));
        press(*dialog, "withPrivate");

        auto *period = child<QComboBox>(*dialog, "exportPeriod");
        QTest::keyClicks(period, u"a while back"_s);
        QTRY_VERIFY(!child(*dialog, "startExport")->isEnabled());
        screenshot(*dialog, u"export-bad-period"_s);
        period->setCurrentText(u"this week"_s);
        press(*dialog, "asMarkdown");
        ui.settle();
        QTRY_VERIFY(textOf(*dialog, "exportCount").contains(u"1 entry"));

        press(*dialog, "startExport");
        answerFileDialog(*dialog, ui.folder.filePath(u"week"_s));
        QTRY_COMPARE(textOf(*dialog, "outcomeHeading"), u"Exported"_s);
        screenshot(*dialog, u"export-done"_s);
        const QByteArray report = readFile(ui.folder.filePath(u"week.md"_s));
        QVERIFY(report.contains("# Report") && report.contains("Chosen"));
        QVERIFY(!report.contains("Secret") && !report.contains("Elsewhere"));
    }
};

DAYBOOK_TEST(TransferDialogsTest);
#include "TransferDialogsTest.moc"
