#include "ui/trash/TrashView.h"
#include "core/backup/Backups.h"
#include "core/history/Trash.h"
#include "tests/ui/pages/Gestures.h"

#include <QAction>
#include <QFileInfo>

using namespace daybook;
using namespace daybook::test;

namespace {

struct TrashPage : UiStore
{
    TrashPage()
    {
        must(records(claude()).remove({addEntry(u"Leaked <key>"_s, u"hunter2 in QList<int>"_s).id}));
        must(records().remove({add(Kind::Note, {.body = u"Old note"_s}).id}));
        showActive(view);
        settle();
    }

    qint64 inTrash() { return must(Trash(store, Caller::window()).list({})).total; }

    TrashView view{async};
    RowList *list = checkedList(view, "trashList");
};

} // namespace

class TrashViewTest : public QObject
{
    Q_OBJECT

private slots:
    void showsAndRestoresARecord()
    {
        TrashPage page;
        QCOMPARE(shownRows(page.list), (QStringList{u"Old note"_s, u"Leaked <key>"_s}));
        clickRow(page.list, 1);
        page.settle();
        QVERIFY_CONTAINS(detailText(page.view), u"hunter2 in QList<int>"_s);
        QVERIFY_CONTAINS(labelText(page.view, "detailSubtitle"), claude().actor.displayName());

        click(page.view, "restore");
        page.settle();
        QVERIFY_OK(page.records().get(Kind::Entry, 1));
        QCOMPARE(labelText(page.view, "detailTitle"), u"Old note"_s);
        undoAnnounced(page);
        QCOMPARE(shownRows(page.list).size(), 2);
    }

    void anEmptyTrashHasNothingToDo()
    {
        UiStore ui;
        TrashView view(ui.async);
        showActive(view);
        ui.settle();
        for (const char *action : {"restoreAction", "purgeAction", "emptyTrashAction"})
            QVERIFY2(!child<QAction>(view, action)->isEnabled(), action);
    }

    void enterDoesNotConfirmAPurge()
    {
        TrashPage page;
        clickRow(page.list, 1);
        QTest::keyClick(page.list, Qt::Key_Delete);
        page.settle();
        auto *question = child(page.view, "confirmation");
        QVERIFY_CONTAINS(question->windowTitle(), u"Leaked <key>"_s);
        QVERIFY(!labelText(*question, "messageText").contains(u"memor"));
        QTest::keyClick(question, Qt::Key_Return);
        page.settle();
        QCOMPARE(page.inTrash(), 2);
        QVERIFY(!page.view.findChild<QWidget *>(u"confirmation"_s));
    }

    void theQuestionCountsTheMemoriesInside()
    {
        TrashPage page;
        const Record people = page.add(Kind::Memory, {.title = u"people"_s});
        page.add(Kind::Memory, {.title = u"Ada"_s, .parent = people.uid});
        must(page.records().remove({people.id}));
        page.settle();
        clickRow(page.list, int(shownRows(page.list).indexOf(u"people"_s)));
        click(page.view, "purge");
        page.settle();
        QVERIFY_CONTAINS(labelText(page.view, "messageText"), u"That includes 1 memory inside."_s);
    }

    void purgesAndNamesTheBackupsThatStillHoldIt()
    {
        TrashPage page;
        const Backup before = must(Backups(page.store).make(u"manual"_s));
        page.clock.advance(1h);
        must(page.records().remove({page.addEntry(u"Later"_s).id}));
        const Backup after = must(Backups(page.store).make(u"manual"_s));
        page.settle();

        clickRow(page.list, 0);
        click(page.view, "purge");
        page.settle();
        click(page.view, "confirm");
        page.settle();
        QCOMPARE(page.inTrash(), 2);
        const QString report = labelText(*child(page.view, "purgeReport"), "messageText");
        QVERIFY_CONTAINS(report, QFileInfo(after.path).fileName());
        QVERIFY(!report.contains(QFileInfo(before.path).fileName()));
    }

    void emptiesOnlyWhatWasThereWhenItAsked()
    {
        TrashPage page;
        click(page.view, "emptyTrash");
        page.settle();
        must(page.records(claude()).remove({page.addEntry(u"Meanwhile"_s).id}));
        click(page.view, "confirm");
        page.settle();
        QCOMPARE(shownRows(page.list), QStringList{u"Meanwhile"_s});
        QCOMPARE(page.messages.last(), u"Deleted 2 records for good. No backup holds the text."_s);
    }
};

DAYBOOK_TEST(TrashViewTest);
#include "TrashViewTest.moc"
