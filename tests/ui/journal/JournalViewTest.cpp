#include "tests/ui/support/TestWindow.h"
#include "ui/markdown/TextFields.h"
#include "ui/shell/Pages.h"

#include <QCalendarWidget>
#include <QLineEdit>

namespace daybook::test {

class JournalViewTest : public QObject
{
    Q_OBJECT

    struct Filled : TestWindow
    {
        Record cache = entry(u"Cache"_s, u"api"_s, {u"perf"_s}, 40, u"A redis cache, since redis is there. Redis!"_s);
        Record login = entry(u"Login"_s, u"web"_s, {u"auth"_s, u"bug"_s}, 1, u"The login form lost its token"_s);
        Record limits = entry(u"Limits"_s, u"api"_s, {u"auth"_s}, 0,
                              u"Buckets for each key, which among many other things that we tried are kept in redis"_s);

        Filled() { open(); }

        Record entry(const QString &title, const QString &project, const QStringList &tags, int daysAgo,
                     const QString &body)
        {
            return add(Kind::Entry, {.createdAt = clock.now() - 24h * daysAgo,
                                     .project = project,
                                     .title = title,
                                     .body = body,
                                     .tags = tags});
        }

        Record now(const Record &record) { return must(records().get(record.id)); }

        void answer(const QString &name)
        {
            child<QLineEdit>(*window, "nameInput")->setText(name);
            click("confirmButton");
            showActive(*window);
        }
    };

    static void addDaily(TestWindow &ui, int days)
    {
        must(ui.store.write(Caller::window(), Action::Import, [days](Transaction &tx) -> Result<> {
            for (int day = 0; day < days; ++day)
                RETURN_IF_FAILED(
                    addRecord(tx, Kind::Entry, {.createdAt = tx.now() - 24h * day, .title = u"Day %1"_s.arg(day)}));
            return {};
        }));
    }

private slots:
    void theFirstEntryIsWrittenFromTheWelcomePage()
    {
        TestWindow ui;
        ui.open();
        ui.click("welcomeWrite");
        ui.type(u"First\nIts text"_s);
        ui.press(QKeySequence::Save);
        QCOMPARE(ui.selectedTitles(), QStringList{u"First"_s});
        ui.type(u" goes on"_s);
        ui.clickRow("pageList", u"Notes"_s);
        QCOMPARE(must(ui.records().get(Kind::Entry, 1)).body, u"Its text goes on"_s);
    }

    void choosingAnotherEntrySavesTheOpenOne()
    {
        Filled ui;
        QCOMPARE(ui.selectedTitles(), QStringList{u"Limits"_s});
        ui.press(Qt::Key_Return);
        ui.type(u" for keys"_s);
        ui.clickRow("timeline", u"Login"_s);
        QCOMPARE(ui.titles(), (QStringList{u"Limits for keys"_s, u"Login"_s, u"Cache"_s}));
        QCOMPARE(child<SourceField>(*ui.window, "titleInput")->text(), u"Login"_s);
    }

    void aFilterEndsTheEditSession()
    {
        Filled ui;
        ui.press(Qt::Key_Return);
        ui.type(u" for keys"_s);
        ui.clickRow("facetList", u"web"_s);
        QCOMPARE(ui.selectedTitles(), QStringList{u"Login"_s});
        QCOMPARE(ui.now(ui.limits).title, u"Limits for keys"_s);
    }

    void escapeLeavesABlankEntry()
    {
        Filled ui;
        ui.press(QKeySequence::New);
        QCOMPARE(ui.selectedTitles(), QStringList());
        ui.press(Qt::Key_Escape);
        QCOMPARE(ui.selectedTitles(), QStringList{u"Limits"_s});
        QCOMPARE(ui.titles().size(), 3);
    }

    void searchesAsYouTypeInEitherOrder()
    {
        Filled ui;
        ui.press(QKeySequence::Find);
        ui.type(u"redis"_s);
        QTRY_COMPARE(ui.titles(), (QStringList{u"Limits"_s, u"Cache"_s}));
        ui.click("bestMatchButton");
        QCOMPARE(ui.titles(), (QStringList{u"Cache"_s, u"Limits"_s}));
        ui.press(Qt::Key_Escape);
        QCOMPARE(ui.titles().size(), 3);
    }

    void saysWhenMatchesArePartial()
    {
        Filled ui;
        ui.press(QKeySequence::Find);
        ui.type(u"token giraffe"_s);
        QTRY_VERIFY(child(*ui.window, "partialNotice")->isVisible());
        QCOMPARE(ui.titles(), QStringList{u"Login"_s});
    }

    void filtersByProjectAndTags()
    {
        Filled ui;
        ui.clickRow("facetList", u"auth"_s);
        QCOMPARE(ui.titles(), (QStringList{u"Limits"_s, u"Login"_s}));
        ui.clickRow("facetList", u"perf"_s);
        QVERIFY(child(*ui.window, "noHits")->isVisible());
        ui.click("anyTagButton");
        QCOMPARE(ui.titles().size(), 3);
        ui.clickRow("facetList", u"api"_s);
        QCOMPARE(ui.titles(), (QStringList{u"Limits"_s, u"Cache"_s}));
        ui.click("chip #perf");
        QCOMPARE(ui.titles(), QStringList{u"Limits"_s});
    }

    void noHitsOffersTheFilterThatIsInTheWay()
    {
        Filled ui;
        ui.window->pages().showJournal({.query = u"token"_s, .project = u"api"_s, .tags = {u"bug"_s}});
        ui.settle();
        QCOMPARE(ui.window->findChildren<QWidget *>(u"loosenButton"_s).size(), 1);
        ui.click("loosenButton");
        QCOMPARE(ui.titles(), QStringList{u"Login"_s});
    }

    void filtersByDate()
    {
        Filled ui;
        ui.trigger("rangeAction");
        ui.click("last month");
        QCOMPARE(ui.titles(), QStringList{u"Cache"_s});

        QTRY_VERIFY(!ui.window->findChild<QCalendarWidget *>());
        ui.trigger("rangeAction");
        emit child<QCalendarWidget>(*ui.window, "calendar")->clicked({2026, 12, 24});
        emit child<QCalendarWidget>(*ui.window, "calendar")->clicked({2026, 11, 1});
        ui.settle();
        QCOMPARE(ui.titles(), (QStringList{u"Login"_s, u"Cache"_s}));
    }

    void jumpsToADate()
    {
        Filled ui;
        ui.trigger("jumpAction");
        ui.press(Qt::Key_Left);
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.titles(), (QStringList{u"Login"_s, u"Cache"_s}));
        ui.click("chip 24 Dec and earlier");
        QCOMPARE(ui.titles().size(), 3);
    }

    void deletingIsUndoneByKeyAndByToast()
    {
        Filled ui;
        ui.clickRow("timeline", u"Login"_s);
        ui.press(Qt::Key_Delete);
        QCOMPARE(ui.titles(), (QStringList{u"Limits"_s, u"Cache"_s}));
        QCOMPARE(ui.selectedTitles().size(), 1);
        QCOMPARE(ui.label("toastText"), u"Moved 1 entry to the trash"_s);
        ui.press(QKeySequence::Undo);
        QCOMPARE(ui.titles().size(), 3);
        ui.click("toastAction");
        QCOMPARE(ui.titles().size(), 2);
        ui.click("toastAction");
        QCOMPARE(ui.titles().size(), 3);
    }

    void severalEntriesAreOneChange()
    {
        Filled ui;
        ui.clickRow("timeline", u"Login"_s, Qt::ControlModifier);
        QVERIFY(child(*ui.window, "severalSelected")->isVisible());
        ui.trigger("addTagAction");
        ui.answer(u"q4"_s);
        QCOMPARE(ui.now(ui.limits).tags, (QStringList{u"auth"_s, u"q4"_s}));
        QCOMPARE(ui.now(ui.login).lastChange, ui.now(ui.limits).lastChange);
        QCOMPARE(ui.now(ui.cache).tags, QStringList{u"perf"_s});

        ui.trigger("removeTagAction");
        ui.answer(u"AUTH"_s);
        QCOMPARE(ui.now(ui.login).tags, (QStringList{u"bug"_s, u"q4"_s}));
        ui.trigger("moveAction");
        ui.answer(u"100%1"_s);
        QCOMPARE(ui.now(ui.login).project, u"100%1"_s);
        QCOMPARE(ui.label("toastText"), u"Moved 2 entries to “100%1”"_s);
        ui.trigger("privateAction");
        QVERIFY(ui.now(ui.login).isPrivate && ui.now(ui.limits).isPrivate);
    }

    void mergingKeepsTheFilter()
    {
        Filled ui;
        ui.clickRow("facetList", u"web"_s);
        ui.trigger("renameProjectAction");
        ui.answer(u"api"_s);
        QCOMPARE(ui.titles().size(), 3);

        ui.clickRow("facetList", u"perf"_s);
        ui.trigger("renameTagAction");
        ui.answer(u"bug"_s);
        QCOMPARE(ui.titles(), (QStringList{u"Login"_s, u"Cache"_s}));
    }

    void arrivalsMoveNeitherTheSelectionNorTheView()
    {
        TestWindow ui;
        addDaily(ui, 60);
        ui.open();
        ui.clickRow("timeline", u"Day 30"_s);
        const QPersistentModelIndex row = ui.timeline().currentIndex();
        const QRect place = ui.timeline().visualRect(row);
        ui.addEntry(u"From Claude"_s, u"With a line of text"_s);
        QTRY_COMPARE(ui.titles().first(), u"From Claude"_s);
        QCOMPARE(ui.selectedTitles(), QStringList{u"Day 30"_s});
        QCOMPARE(ui.timeline().visualRect(row), place);
    }

    void aSelectionOfSeveralOutlastsArrivalsBetweenAllRows()
    {
        TestWindow ui;
        addDaily(ui, 100);
        ui.open();
        ui.timeline().scrollToBottom();
        QTRY_COMPARE(ui.titles().size(), 100);
        ui.clickRow("timeline", u"Day 2"_s, Qt::ControlModifier);
        ui.clock.advance(1h);
        addDaily(ui, 100);
        ui.settle();
        QVERIFY(ui.titles().size() > 150);
        QCOMPARE(ui.selectedTitles(), (QStringList{u"Day 0"_s, u"Day 2"_s}));
    }

    void revealsAnEntryHoweverFarBack()
    {
        TestWindow ui;
        addDaily(ui, 1'200);
        ui.open();
        ui.window->pages().showRecord(must(ui.records().get(Kind::Entry, 1'190)).id);
        QTRY_COMPARE(ui.selectedTitles(), QStringList{u"Day 1189"_s});
    }

    void showsAnAdoptedJournal()
    {
        TestWindow ui;
        ui.startFrom(fixture(u"samples/journal.db"_s));
        ui.open();
        QCOMPARE(ui.titles().size(), 25);
        QCOMPARE(ui.errors, QStringList());
    }
};

DAYBOOK_TEST(JournalViewTest);

} // namespace daybook::test

#include "JournalViewTest.moc"
