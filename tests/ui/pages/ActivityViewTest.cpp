#include "ui/activity/ActivityView.h"
#include "core/history/Trash.h"
#include "tests/ui/pages/Gestures.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSignalSpy>

using namespace daybook;
using namespace daybook::test;

namespace {

struct ActivityPage : UiStore
{
    ActivityPage()
    {
        rewrite(u"Token bucket, 250 a minute <img src=x>"_s);
        showActive(view);
        settle();
    }

    void rewrite(const QString &body) { must(records(claude()).edit(entry.id, Patch().set(&Content::body, body))); }
    QString body() { return must(records().get(entry.id)).body; }
    void choose(int row)
    {
        settle();
        clickRow(list, row);
        settle();
    }
    void press(const char *button)
    {
        click(view, button);
        settle();
    }

    Record entry = addEntry(u"Rate limiting"_s, u"Token bucket, 100 a minute"_s);
    ActivityView view{async};
    RowList *list = checkedList(view, "changeList");
};

} // namespace

class ActivityViewTest : public QObject
{
    Q_OBJECT

private slots:
    void showsAnAgentsEditAndRevertsIt()
    {
        ActivityPage page;
        QCOMPARE(page.list->rows().at(0).detail, claude().actor.displayName() + u" · Edited entry 1"_s);
        QVERIFY_CONTAINS(detailText(page.view),
                         u"−\tToken bucket, 100 a minute\n+\tToken bucket, 250 a minute <img src=x>"_s);
        screenshot(page.view, u"difference"_s);
        page.press("revert");
        QCOMPARE(page.body(), page.entry.body);
        QCOMPARE(page.list->currentIndex().row(), 1);
        QCOMPARE(page.list->rows().at(1).badge, u"Reverted"_s);
        QVERIFY(!child(page.view, "revert")->isEnabled());
    }

    void singlesOutWhatAgentsDidSinceTheLastVisit()
    {
        ActivityPage page;
        page.view.hide();
        page.addEntry(u"By hand"_s);
        must(page.records(Caller::hook()).add(Kind::Entry, {.title = u"Captured"_s}));
        showActive(page.view);
        clickSegment(page.view, "whoseChanges", 1);
        page.settle();
        QCOMPARE(shownRows(page.list), (QStringList{u"Captured"_s, u"Rate limiting"_s}));
        QVERIFY(page.list->rows().at(0).isNew);
        QVERIFY(!page.list->rows().at(1).isNew);
    }

    void namesTheLaterChangesAndRevertsThemToo()
    {
        ActivityPage page;
        page.rewrite(u"Sliding window"_s);
        must(page.records().edit(page.entry.id, Patch().set(&Content::tags, {u"kept"_s})));
        page.choose(2);
        page.press("revert");
        QCOMPARE(page.body(), u"Sliding window"_s);
        QCOMPARE(labelText(page.view, "messageText").count(u"Edited entry 1: Rate limiting"_s), 1);
        page.press("takeOffer");
        QCOMPARE(page.body(), page.entry.body);
        QCOMPARE(must(page.records().get(page.entry.id)).tags, QStringList{u"kept"_s});
        QCOMPARE(page.messages, QStringList{u"Reverted 2 changes"_s});
        undoAnnounced(page);
        QCOMPARE(page.body(), u"Sliding window"_s);
    }

    void searchesFiltersAndRevertsSeveral()
    {
        ActivityPage page;
        for (const QString &title : {u"Kiln one"_s, u"Glaze"_s, u"Kiln two"_s})
            must(page.records(claude()).add(Kind::Entry, {.title = title}));
        child<QComboBox>(page.view, "activityKind")->setCurrentText(u"Edits"_s);
        page.settle();
        QCOMPARE(shownRows(page.list), QStringList{u"Rate limiting"_s});

        child<QComboBox>(page.view, "activityKind")->setCurrentIndex(0);
        child<QLineEdit>(page.view, "activitySearch")->setText(u"claude KILN"_s);
        QTRY_COMPARE(shownRows(page.list), (QStringList{u"Kiln two"_s, u"Kiln one"_s}));
        page.list->selectAll();
        page.press("revert");
        QCOMPARE(must(Trash(page.store, Caller::window()).list({})).total, 2);
    }

    void restoresAnOldVersionButNotItsPrivacy()
    {
        ActivityPage page;
        page.addEntry(u"Another"_s);
        must(page.records().edit(page.entry.id, Patch().set(&Content::isPrivate, true)));
        page.choose(0);
        page.press("allVersions");
        QCOMPARE(shownRows(page.list), (QStringList{u"Version 3"_s, u"Version 2"_s, u"Version 1"_s}));
        QVERIFY(!child(page.view, "restoreVersion")->isEnabled());

        page.choose(2);
        page.press("restoreVersion");
        QCOMPARE(page.body(), page.entry.body);
        QVERIFY(must(page.records().get(page.entry.id)).isPrivate);
        page.press("backToActivity");
        QCOMPARE(shownRows(page.list).size(), 5);
    }

    void namesBothPlacesOfAMovedMemory()
    {
        ActivityPage page;
        const Record people = page.add(Kind::Memory, {.title = u"people"_s});
        const Record ada = page.add(Kind::Memory, {.title = u"Ada"_s});
        must(page.records(claude()).edit(ada.id, Patch().set(&Content::parent, people.uid)));
        page.choose(0);
        QVERIFY_CONTAINS(detailText(page.view), u"The top level  →  people"_s);
        QCOMPARE(shownRows(page.list).first(), u"people › Ada"_s);
        QCOMPARE(labelText(page.view, "detailTitle"), u"people › Ada"_s);

        const QSignalSpy requests(&page.view, &View::recordRequested);
        page.press("openRecord");
        QCOMPARE(requests.value(0).value(0).toLongLong(), ada.id);
    }

    void showsALargeChangeInPartAndRevertsAllOfIt()
    {
        ActivityPage page;
        QList<RecordId> ids;
        for (int number = 0; number < 30; ++number)
            ids.append(page.addEntry(u"Entry %1"_s.arg(number)).id);
        must(page.records(claude()).remove(ids));
        page.choose(0);
        QCOMPARE(labelText(page.view, "detailTitle"), u"Removed 30 records"_s);
        QVERIFY_CONTAINS(detailText(page.view), u"And 5 more records."_s);
        page.press("revert");
        QCOMPARE(must(Trash(page.store, Caller::window()).list({})).total, 0);
    }

    void showsNothingOfAPurgedRecord()
    {
        ActivityPage page;
        page.view.reveal(page.entry);
        page.settle();
        must(page.records().remove({page.entry.id}));
        must(Trash(page.store, Caller::window()).purge({page.entry.id}));
        page.settle();
        QVERIFY(!detailText(page.view).contains(u"Token"_s));
        QVERIFY(!labelText(page.view, "detailTitle").contains(u"Rate"_s));
        QCOMPARE(page.errors, QStringList());
    }

    void loadsMoreWhenScrolledToTheEnd()
    {
        UiStore ui;
        for (int number = 0; number < RowModel::PageRows + 5; ++number)
            ui.add(Kind::Note, {.body = QString::number(number)});
        ActivityView view(ui.async);
        showActive(view);
        ui.settle();
        auto *list = child<RowList>(view, "changeList");
        QCOMPARE(list->rows().rowCount(), RowModel::PageRows);
        QTest::keyClick(list, Qt::Key_End);
        QTRY_COMPARE(list->rows().rowCount(), RowModel::PageRows + 5);
    }
};

DAYBOOK_TEST(ActivityViewTest);
#include "ActivityViewTest.moc"
