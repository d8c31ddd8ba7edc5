#include "ui/notes/NotesView.h"
#include "tests/ui/pages/Gestures.h"
#include "ui/editor/EditSession.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace daybook;
using namespace daybook::test;

namespace {

struct NotesPage : UiStore
{
    NotesPage()
    {
        add(Kind::Note, {.project = u"lantern"_s, .body = u"Renew the certificate"_s});
        add(Kind::Note, {.body = u"Water the <b>plants</b> & rest"_s});
        showActive(*view);
        settle();
    }

    void editRow(int row, const QString &addition)
    {
        clickRow(list, row);
        QTest::keyClick(list, Qt::Key_F2);
        settle();
        QTest::keyClicks(text, addition);
    }
    Record note(qint64 number) { return must(records().get(Kind::Note, number)); }

    std::unique_ptr<NotesView> view = std::make_unique<NotesView>(async);
    RowList *list = checkedList(*view, "noteList");
    QPlainTextEdit *text = child<QPlainTextEdit>(*view, "noteText");
};

} // namespace

class NotesViewTest : public QObject
{
    Q_OBJECT

private slots:
    void addsANoteToTheProjectThatIsShown()
    {
        NotesPage page;
        page.add(Kind::Note, {.project = u"tidepool"_s, .body = u"Elsewhere"_s});
        page.settle();
        QTest::keyClick(child<QComboBox>(*page.view, "noteFilter"), Qt::Key_Down);
        QTest::keyClicks(page.text, u"First line"_s);
        QTest::keyClick(page.text, Qt::Key_Return, Qt::ShiftModifier);
        QTest::keyClicks(page.text, u"second "_s);
        QTest::keyClick(page.text, Qt::Key_Return);
        page.settle();

        QCOMPARE(page.note(4).body, u"First line\nsecond"_s);
        QCOMPARE(page.note(4).project, u"lantern"_s);
        QCOMPARE(shownRows(page.list), (QStringList{u"First line second"_s, u"Water the <b>plants</b> & rest"_s,
                                                    u"Renew the certificate"_s}));
        QCOMPARE(page.text->toPlainText(), QString());
    }

    void editsANoteAndKeepsTheDraft()
    {
        NotesPage page;
        QTest::keyClicks(page.text, u"Half a thought"_s);
        page.editRow(1, u" today"_s);
        click(*page.view, "saveNote");
        page.settle();
        QCOMPARE(page.note(1).body, u"Renew the certificate today"_s);
        QCOMPARE(page.note(1).project, u"lantern"_s);
        QCOMPARE(page.text->toPlainText(), u"Half a thought"_s);

        page.editRow(1, u" or never"_s);
        QTest::keyClick(page.text, Qt::Key_Escape);
        page.settle();
        QCOMPARE(page.note(1).body, u"Renew the certificate today"_s);
        QCOMPARE(page.text->toPlainText(), u"Half a thought"_s);
        page.async.drafts().flush();
        QCOMPARE(draftFilesOf(page.store).size(), 1);
    }

    void aNoteThatWasNotAddedYetSurvivesACrash()
    {
        NotesPage page;
        QTest::keyClicks(child(*page.view, "noteProject"), u"tidepool"_s);
        QTest::keyClicks(page.text, u"Half a thought"_s);
        QTRY_COMPARE(draftFilesOf(page.store).size(), 1);

        AsyncStore nextStart(page.store.options(), page.clock);
        EditSession::recoverDrafts(nextStart);
        NotesView again(nextStart);
        again.restoreState({});
        showActive(again);
        QTRY_VERIFY(nextStart.isIdle());
        QVERIFY(!page.records().get(Kind::Note, 3));
        QCOMPARE(child<QPlainTextEdit>(again, "noteText")->toPlainText(), u"Half a thought"_s);

        click(again, "saveNote");
        QTRY_COMPARE(draftFilesOf(page.store), QStringList());
        QCOMPARE(page.note(3).project, u"tidepool"_s);
    }

    void anEditSurvivesACrash()
    {
        NotesPage page;
        page.editRow(1, u" today"_s);
        QTRY_COMPARE(draftFilesOf(page.store).size(), 1);

        AsyncStore nextStart(page.store.options(), page.clock);
        EditSession::recoverDrafts(nextStart);
        QTRY_COMPARE(page.note(1).body, u"Renew the certificate today"_s);
    }

    void anEditDoesNotOverwriteAnAgents()
    {
        NotesPage page;
        page.editRow(1, u" today"_s);
        must(page.records(claude()).edit(Kind::Note, 1, Patch().set(&Content::body, u"Renewed"_s)));
        QTest::keyClick(page.text, Qt::Key_Return);
        page.settle();
        QCOMPARE(page.note(1).body, u"Renewed"_s);
        QVERIFY_CONTAINS(page.errors.value(0), u"changed elsewhere"_s);
        QCOMPARE(page.text->toPlainText(), u"Renew the certificate today"_s);
    }

    void savesAnEditWhenTheWindowCloses()
    {
        NotesPage page;
        page.editRow(1, u" today"_s);
        page.view.reset();
        page.async.finishWrites();
        QCOMPARE(page.note(1).body, u"Renew the certificate today"_s);
    }

    void keepsTypingWhenAnAgentRemovesTheNote()
    {
        NotesPage page;
        page.editRow(1, u" today"_s);
        must(page.records(claude()).remove(Kind::Note, 1));
        QTest::keyClick(page.text, Qt::Key_Return);
        page.settle();
        QCOMPARE(page.errors.size(), 1);
        QCOMPARE(page.text->toPlainText(), u"Renew the certificate today"_s);
    }

    void deletesSeveralAndUndoesIt()
    {
        NotesPage page;
        clickRow(page.list, 0);
        clickRow(page.list, 1, Qt::ControlModifier);
        QTest::keyClick(page.list, Qt::Key_Delete);
        page.settle();
        QVERIFY(!page.list->isVisible());
        undoAnnounced(page);
        QCOMPARE(shownRows(page.list).size(), 2);
    }

    void hidesANoteFromClaudeByItsRowButton()
    {
        NotesPage page;
        const QRect row = page.list->visualRect(page.list->rows().index(1));
        QTest::mouseClick(page.list->viewport(), Qt::LeftButton, {}, row.bottomRight() - QPoint(52, 20));
        page.settle();
        QVERIFY(page.note(1).isPrivate);
        QVERIFY(!page.records(claude()).get(Kind::Note, 1));
    }

    void revealsANoteBeyondTheFirstPage()
    {
        UiStore ui;
        const Record oldest = ui.add(Kind::Note, {.body = u"Oldest"_s});
        for (int number = 0; number < RowModel::PageRows + 10; ++number)
            ui.add(Kind::Note, {.body = QString::number(number)});
        NotesView view(ui.async);
        showActive(view);
        view.reveal(oldest);
        ui.settle();
        QCOMPARE(child<RowList>(view, "noteList")->selectedKey(), oldest.id);
    }
};

DAYBOOK_TEST(NotesViewTest);
#include "NotesViewTest.moc"
