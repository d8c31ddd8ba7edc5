#include "core/backup/Backups.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/demo/DemoStore.h"
#include "ui/shell/Pages.h"
#include "ui/shell/SidebarList.h"
#include "ui/shell/Toast.h"
#include "ui/sync/SyncIndicator.h"
#include "ui/theme/ProjectColors.h"
#include "ui/theme/Theme.h"

#include <QAction>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>

namespace daybook::test {

class MainWindowTest : public QObject
{
    Q_OBJECT

    static qint64 activityBadge(const TestWindow &ui)
    {
        const auto *list = child<SidebarList>(*ui.window, "pageList");
        const QAbstractItemModel *rows = list->model();
        return list->rowAt(rows->match(rows->index(0, 0), Qt::DisplayRole, u"Activity"_s).first()).count;
    }

private slots:
    void theBadgeCountsWhatAgentsDidSinceTheLastVisit()
    {
        TestWindow ui;
        Records agent = ui.records(Caller::agent(u"claude-code"_s));
        ui.addEntry(u"Mine"_s);
        must(agent.add(Kind::Entry, {.title = u"Theirs"_s}));
        ui.clock.advance(2min);
        ui.open();
        QCOMPARE(activityBadge(ui), 1);
        QCOMPARE(ui.label("statusSummary"), u"2 entries · Claude Code wrote 2 minutes ago"_s);

        ui.clickRow("pageList", u"Activity"_s);
        ui.clickRow("pageList", u"Journal"_s);
        ui.open();
        QCOMPARE(activityBadge(ui), 0);
        must(agent.add(Kind::Note, {.body = u"Later"_s}));
        ui.settle();
        QCOMPARE(activityBadge(ui), 1);
    }

    void comingBackFromTheTrayToActivityCountsAsAVisit()
    {
        TestWindow ui;
        ui.open();
        ui.press(u"Ctrl+5"_s);
        ui.window->close();
        must(ui.records(Caller::hook()).add(Kind::Entry, {.title = u"Meanwhile"_s}));
        ui.settle();
        showActive(*ui.window);
        ui.settle();
        ui.press(u"Ctrl+1"_s);
        QCOMPARE(activityBadge(ui), 0);
    }

    void comesBackAsItWasLeft()
    {
        TestWindow ui;
        ui.addEntry(u"Older"_s);
        ui.addEntry(u"Newer"_s);
        ui.open();
        ui.clickRow("timeline", u"Older"_s);
        ui.press(u"Ctrl+4"_s);
        ui.open();
        QCOMPARE(ui.window->pages().current(), PageId::Statistics);
        ui.press(u"Ctrl+1"_s);
        QCOMPARE(ui.selectedTitles(), QStringList{u"Older"_s});
    }

    void projectsGetColoursOfTheirOwnAndKeepThem()
    {
        TestWindow ui;
        QStringList projects;
        const auto shown = [&] {
            QList<QRgb> colors;
            for (const QString &project : std::as_const(projects))
                colors += theme::projectColor(project).rgb();
            return colors;
        };
        for (int number = 1; number < 10; ++number)
            ui.add(Kind::Entry, {.project = projects.emplace_back(u"project %1"_s.arg(number)), .title = u"Entry"_s});
        ui.open();
        const QList<QRgb> first = shown();
        screenshot(*ui.window, u"project-colours"_s);

        ui.window->close();
        ui.window.reset();
        ui.add(Kind::Entry, {.project = projects.last(), .title = u"Now the largest"_s});
        ui.add(Kind::Note, {.project = projects.emplace_back(u"only notes"_s), .body = u"Note"_s});
        theme::restoreProjectColors({});
        ui.open();
        const QList<QRgb> later = shown();
        QCOMPARE(later.first(first.size()), first);
        QCOMPARE(QSet<QRgb>(later.begin(), later.end()).size(), projects.size());
    }

    void theMenuBarActsOnTheRememberedSelectionOfThePage()
    {
        TestWindow ui;
        const Record older = ui.addEntry(u"Older"_s);
        const Record newer = ui.addEntry(u"Newer"_s);
        QVERIFY_OK(ui.records().remove({older.id, newer.id}));
        ui.open();
        ui.press(u"Ctrl+6"_s);
        ui.clickRow("trashList", u"Older"_s);
        ui.open();

        const QMenu *menu = child<QMenu>(*ui.window, "pageMenu");
        QCOMPARE(menu->actions().front()->text(), u"&Restore"_s);
        menu->actions().front()->trigger();
        QTRY_VERIFY(ui.records().get(older.id).has_value());
        QVERIFY(!ui.records().get(newer.id));
        ui.press(u"Ctrl+4"_s);
        QVERIFY(!menu->menuAction()->isVisible());
    }

    void aPageTakesKeysAtOnceAndRemembersItsSelection_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QByteArray>("list");
        QTest::newRow("memories") << u"Ctrl+2"_s << QByteArray("memoryTree");
        QTest::newRow("notes") << u"Ctrl+3"_s << QByteArray("noteList");
        QTest::newRow("activity") << u"Ctrl+5"_s << QByteArray("changeList");
        QTest::newRow("trash") << u"Ctrl+6"_s << QByteArray("trashList");
    }

    void aPageTakesKeysAtOnceAndRemembersItsSelection()
    {
        QFETCH(QString, keys);
        QFETCH(QByteArray, list);
        TestWindow ui;
        for (const QString &text : {u"One"_s, u"Two"_s, u"Three"_s}) {
            ui.add(Kind::Memory, {.title = text});
            ui.add(Kind::Note, {.body = text});
            must(ui.records().remove({ui.addEntry(text).id}));
        }
        const auto selectedRow = [&] {
            return child<QAbstractItemView>(*ui.window, list)->selectionModel()->selectedIndexes().value(0).row();
        };
        ui.open();
        ui.press(keys);
        if (list == "noteList") // There the keys go to a new note.
            child(*ui.window, list)->setFocus();
        ui.press(Qt::Key_Home);
        ui.press(Qt::Key_End);
        const int last = child<QAbstractItemView>(*ui.window, list)->model()->rowCount() - 1;
        QCOMPARE(selectedRow(), last);
        ui.open();
        QCOMPARE(selectedRow(), last);
    }

    void theStatusLineLeadsStraightToTheConflicts()
    {
        TestWindow ui;
        ui.addEntry(u"Title"_s);
        TempStore laptop;
        mergeInto(laptop.store, ui.store);
        must(ui.records().edit(Kind::Entry, 1, Patch().set(&Content::body, u"Here"_s)));
        must(laptop.records().edit(Kind::Entry, 1, Patch().set(&Content::body, u"There"_s)));
        mergeInto(ui.store, laptop.store);
        ui.open();
        emit child<SyncIndicator>(*ui.window, "syncIndicator")->conflictsRequested();
        ui.settle();
        QVERIFY(child(*ui.window, "keepCurrent")->isVisible());
    }

    void recordsOpenInTheirOwnPage()
    {
        TestWindow ui;
        const Record gone = ui.addEntry(u"Gone"_s);
        must(ui.records().remove({gone.id}));
        ui.open();
        for (const auto &[record, page] :
             {std::pair(ui.add(Kind::Memory, {.title = u"M"_s}), PageId::Memories),
              std::pair(ui.add(Kind::Note, {.body = u"N"_s}), PageId::Notes), std::pair(gone, PageId::Trash),
              std::pair(ui.addEntry(u"E"_s), PageId::Journal)}) {
            ui.window->pages().showRecord(record.id);
            ui.settle();
            QCOMPARE(ui.window->pages().current(), page);
        }
        ui.click("historyLink");
        QCOMPARE(ui.window->pages().current(), PageId::Activity);
    }

    void onlyASuccessGetsATick()
    {
        TestWindow ui;
        ui.addEntry(u"One"_s);
        ui.open();
        const auto *toast = child<Toast>(*ui.window, "toast");
        ui.trigger("syncAction");
        QVERIFY_CONTAINS(ui.label("toastText"), u"not set up"_s);
        QCOMPARE(toast->messageType(), MessageType::Info);
        screenshot(*ui.window, u"toast-remark"_s);
        ui.trigger("deleteAction");
        QCOMPARE(toast->messageType(), MessageType::Success);
    }

    void erasingIsSaidOnlyWhileItLasts()
    {
        TestWindow ui;
        must(ui.records().remove({ui.addEntry(u"Secret"_s).id}));
        must(Backups(ui.store).make(u"manual"_s));
        ui.open();
        ui.trigger("trash");
        ui.click("purge");
        const auto *indicator = child(*ui.window, "taskIndicator");
        child<QAbstractButton>(*ui.window, "confirm")->click();
        QVERIFY(indicator->isVisible());
        QCOMPARE(ui.label("taskTitle"), u"Erasing…"_s);
        ui.settle();
        QVERIFY(child(*ui.window, "purgeReport")->isVisible());
        QVERIFY(!indicator->isVisible());
    }

    void spellingsOfAProjectAreOneProject()
    {
        TestWindow ui;
        ui.add(Kind::Entry, {.project = u"Shop"_s, .title = u"In"_s});
        ui.addEntry(u"Out"_s);
        ui.open();
        QCOMPARE(theme::projectColor(u"SHOP"_s), theme::projectColor(u"Shop"_s));
        ui.window->pages().showJournal({.project = u"shop"_s});
        ui.settle();
        QCOMPARE(ui.titles(), QStringList{u"In"_s});
        ui.clickRow("facetList", u"Shop"_s); // It is on, so this switches it off.
        QCOMPARE(ui.titles().size(), 2);
    }

    void aKindFromANewerDaybookShowsInActivityAndTheTrash()
    {
        TestWindow ui;
        const Record other = must(ui.store.write(Caller::window(), Action::Add, [](Transaction &tx) -> Result<Record> {
            Record record;
            record.title = u"From the future"_s;
            record.uid = QUuid::createUuid();
            record.kind = Kind::Other;
            record.otherKind = u"sketch"_s;
            return tx.create(record);
        }));
        ui.open();
        ui.trigger("activity");
        ui.clickRow("changeList", other.title);
        ui.window->pages().showRecord(other.id);
        ui.settle();
        QCOMPARE(ui.window->pages().current(), PageId::Activity);

        must(ui.store.write(Caller::window(), Action::Remove, [&other](Transaction &tx) -> Result<> {
            tx.revise(other, other.content(), State::Trashed);
            return {};
        }));
        ui.trigger("trash");
        ui.clickRow("trashList", other.title);
        ui.click("restore");
        QCOMPARE(ui.errors, QStringList());
        QCOMPARE(ui.messages.last(), u"Restored 1 record"_s);
    }

    void everyPageFitsASmallWindowAndShowsTextAsText()
    {
        TestWindow ui;
        must(fillDemoStore(ui.store.options(), ui.clock));
        const QString awkward = u"QList<int> <img src=x> ![a](/some/local.png) a & b 今天修复了用户登录的问题 "_s;
        ui.add(Kind::Entry, {.project = awkward, .title = awkward.repeated(12), .body = awkward, .tags = {awkward}});
        ui.open();
        ui.window->resize(900, 600);
        for (const PageInfo &page : AllPages) {
            ui.trigger(page.key);
            QCOMPARE(ui.window->size(), QSize(900, 600));
            screenshot(*ui.window, u"small-"_s + QString::fromLatin1(page.key));
        }
        for (const QLabel *label : ui.window->findChildren<QLabel *>())
            QVERIFY2(label->textFormat() == Qt::PlainText || !label->text().contains(u"<img"_s),
                     qPrintable(label->text()));
        QCOMPARE(ui.errors, QStringList());
    }

    void noShortcutOfTheMenusIsTakenTwice()
    {
        TestWindow ui;
        ui.open();
        for (const PageInfo &page : AllPages) {
            ui.trigger(page.key);
            QSet<QKeySequence> taken;
            for (const QMenu *menu : ui.window->menuBar()->findChildren<QMenu *>()) {
                for (const QAction *action : menu->actions()) {
                    // The editor's own keys come first while it has the focus.
                    const bool counts = action->isVisible() && action->shortcutContext() != Qt::WidgetShortcut;
                    for (const QKeySequence &keys : counts ? action->shortcuts() : QList<QKeySequence>()) {
                        QVERIFY2(!taken.contains(keys), qPrintable(action->text()));
                        taken.insert(keys);
                    }
                }
            }
            QVERIFY(taken.contains(QKeySequence(u"Ctrl+Q"_s)));
        }
    }

    void theSameKeysPinAndHideInEveryPageAndOnlyThere()
    {
        TestWindow ui;
        const QList<Record> records{ui.addEntry(u"Entry"_s), ui.add(Kind::Memory, {.title = u"Memory"_s}),
                                    ui.add(Kind::Note, {.body = u"Note"_s})};
        ui.open();
        for (const Record &record : records) {
            ui.window->pages().showRecord(record.id);
            ui.settle();
        }
        const auto flagged = [&](bool Content::*flag) {
            QStringList labels;
            for (const Record &record : records) {
                if (must(ui.records().get(record.id)).*flag)
                    labels += record.label();
            }
            return labels;
        };
        for (const Record &record : records) {
            ui.window->pages().showRecord(record.id);
            ui.settle();
            for (const auto &[keys, flag] :
                 {std::pair(u"Ctrl+P"_s, &Content::isPinned), std::pair(u"Ctrl+L"_s, &Content::isPrivate)}) {
                ui.press(keys);
                QCOMPARE(flagged(flag), QStringList{record.label()});
                ui.press(keys);
                QCOMPARE(flagged(flag), QStringList());
            }
            ui.press(u"Ctrl+H"_s);
            QCOMPARE(ui.label("detailTitle"), record.label());
        }
    }
};

DAYBOOK_TEST(MainWindowTest);

} // namespace daybook::test

#include "MainWindowTest.moc"
