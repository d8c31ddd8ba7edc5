#include "core/records/Batch.h"
#include "core/search/Search.h"
#include "tests/ui/pages/Gestures.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/shell/Pages.h"

#include <QClipboard>
#include <QLineEdit>

namespace daybook::test {

class OneSearchTest : public QObject
{
    Q_OBJECT

    static QString textOfButton(const TestWindow &ui, const char *name)
    {
        return child<QAbstractButton>(*ui.window, name)->text();
    }

private slots:
    void findsEveryKindWithCountsAndAnswersAQuestion()
    {
        TestWindow ui;
        ui.addEntry(u"Dropped Redis"_s, u"It lost jobs at each restart."_s);
        ui.add(Kind::Memory, {.title = u"Stack"_s, .body = u"NATS, not Redis"_s});
        const Record note = ui.add(Kind::Note, {.body = u"Cancel the Redis plan"_s});
        ui.open();
        QTest::keyClicks(&ui.timeline(), u"r"_s); // Typing in the list searches.
        ui.type(u"edis"_s);
        QCOMPARE(ui.titles(), (QStringList{u"Stack"_s, note.body, u"Dropped Redis"_s}));
        QCOMPARE(textOfButton(ui, "foundInNotes"), u"Notes  1"_s);
        screenshot(*ui.window, u"one-search"_s);
        ui.click("foundInNotes");
        QCOMPARE(ui.titles(), QStringList{note.body});

        ui.timeline().setFocus();
        ui.press(u"Esc"_s);
        QCOMPARE(child<QLineEdit>(*ui.window, "searchInput")->text(), QString());
        ui.press(u"Ctrl+F"_s);
        ui.type(u"why did we drop redis"_s);
        QCOMPARE(ui.titles().value(0), u"Dropped Redis"_s);
        QVERIFY(!child(*ui.window, "partialNotice")->isVisible());
    }

    void filtersAndKeepsASearch()
    {
        TestWindow ui;
        ui.add(Kind::Entry, {.title = u"Secret"_s, .isPrivate = true});
        must(ui.records(claude()).add(Kind::Entry, {.title = u"Claude's"_s}));
        ui.open();
        ui.trigger("is:private");
        QCOMPARE(ui.titles(), QStringList{u"Secret"_s});
        ui.trigger("saveSearchAction");
        ui.press(u"Ctrl+Shift+X"_s);
        ui.trigger("by:agent");
        QCOMPARE(ui.titles(), QStringList{u"Claude's"_s});

        ui.open();
        ui.clickRow("facetList", u"is:private"_s);
        QCOMPARE(ui.titles(), QStringList{u"Secret"_s});
        QCOMPARE(must(Search(ui.store, claude()).entries({.query = u"is:private"_s}, {})).entries.size(), 0);
    }

    void selectingAllMeansAllThatMatch()
    {
        constexpr int Count = 131;
        TestWindow ui;
        QList<BatchRecord> batch;
        for (int number = 0; number < Count; ++number)
            batch << BatchRecord{Kind::Entry, {.title = u"Match %1"_s.arg(number)}}
                  << BatchRecord{Kind::Note, {.body = u"Note %1"_s.arg(number)}};
        must(addBatch(ui.store, Caller::window(), batch));
        ui.addEntry(u"Other"_s);
        ui.open();
        ui.press(u"Ctrl+F"_s);
        ui.type(u"match\n"_s);
        QVERIFY(ui.titles().size() < Count);
        QTest::keySequence(&ui.timeline(), u"Ctrl+A"_s);
        ui.press(u"Ctrl+L"_s);
        const Search claudes(ui.store, claude());
        QCOMPARE(must(claudes.count(Kind::Entry, {}, 1'000)), 1);
        ui.press(u"Ctrl+Shift+C"_s);
        QCOMPARE(QApplication::clipboard()->text().count(u"# Match "_s), Count);

        for (const QString &key : u"Ctrl+3 Down Ctrl+A Ctrl+L"_s.split(u' '))
            ui.press(key);
        QCOMPARE(must(claudes.count(Kind::Note, {}, 1'000)), 0);
    }

    void theOpenEntryFollowsTheProject()
    {
        TestWindow ui;
        ui.add(Kind::Entry, {.project = u"web"_s, .title = u"Login"_s});
        ui.add(Kind::Entry, {.project = u"api"_s, .title = u"Limits"_s});
        ui.open();
        for (const auto &[project, title] : {std::pair(u"web"_s, u"Login"_s), std::pair(u"api"_s, u"Limits"_s)}) {
            ui.press(u"Ctrl+E"_s);
            ui.clickRow("facetList", project);
            QCOMPARE(child(*ui.window, "titleInput")->property("plainText").toString(), title);
        }
    }

    void importedHistoryIsFoldedIntoItsDay()
    {
        TestWindow ui;
        for (const auto &[title, source] : {std::pair(u"Bump"_s, u"git"_s), std::pair(u"Mine"_s, QString()),
                                            std::pair(u"Asked"_s, u"conversation"_s)}) {
            ui.add(Kind::Entry, {.title = title, .source = source});
            ui.clock.advance(1min);
        }
        ui.open();
        QCOMPARE(ui.titles(), QStringList{u"Mine"_s});
        QVERIFY_CONTAINS(ui.timeline().currentIndex().data(Qt::AccessibleDescriptionRole).toString(),
                         u"1 commit · 1 conversation, You"_s);
        ui.press(u"Right"_s);
        QCOMPARE(ui.titles(), (QStringList{u"Asked"_s, u"Mine"_s, u"Bump"_s}));
        screenshot(*ui.window, u"unfolded"_s);
        QTest::mouseClick(ui.timeline().viewport(), Qt::LeftButton, {}, {60, 10});
        ui.settle();
        QCOMPARE(ui.titles(), QStringList{u"Mine"_s});
    }

    void notesTakeTypingAtOnceAndAreToDos()
    {
        TestWindow ui;
        ui.open();
        QTest::keySequence(ui.window.get(), u"Ctrl+3"_s);
        ui.type(u"Renew the domain\nCall Ada\n"_s);
        ui.press(u"Down"_s);
        ui.press(u"Space"_s);
        QCOMPARE(must(ui.records().get(Kind::Note, 2)).status, u"done"_s);
        ui.press(u"Ctrl+Shift+D"_s);
        QCOMPARE(shownRows(child<RowList>(*ui.window, "noteList")), QStringList{u"Renew the domain"_s});

        ui.press(u"Ctrl+Shift+J"_s);
        QCOMPARE(must(ui.records().get(Kind::Entry, 1)).title, u"Renew the domain"_s);
        QVERIFY(!ui.records().get(Kind::Note, 1));
        undoAnnounced(ui);
        QVERIFY(ui.records().get(Kind::Note, 1) && !ui.records().get(Kind::Entry, 1));
    }
};

DAYBOOK_TEST(OneSearchTest);

} // namespace daybook::test

#include "OneSearchTest.moc"
