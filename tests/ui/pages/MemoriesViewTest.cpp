#include "ui/memories/MemoriesView.h"
#include "core/memory/MemoryTree.h"
#include "tests/ui/pages/Gestures.h"
#include "ui/editor/RecordEditor.h"
#include "ui/memories/MemoryTreeView.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

using namespace daybook;
using namespace daybook::test;

namespace {

struct MemoriesPage : UiStore
{
    explicit MemoriesPage(bool checksModel = true)
    {
        add({}, u"people"_s);
        add({}, u"projects"_s);
        add({u"projects"_s}, u"tidepool"_s, u"Stores readings in SQLite"_s);
        add({u"projects"_s, u"tidepool"_s}, u"部署"_s, u"每周五发布"_s);
        add({u"projects"_s}, u"lantern"_s);
        if (checksModel) // The tester also opens every branch.
            new QAbstractItemModelTester(tree->model(), tree);
        view.restoreState({{u"hasBeenSeen"_s, true}});
        showActive(view);
        settle();
    }

    Record add(const Position &parent, const QString &name, const QString &content = {})
    {
        clock.advance(1h);
        return must(memories.add(parent, {.title = name, .body = content, .author = u"claude"_s})).record;
    }
    QModelIndex at(const Position &position) { return model->indexOf(must(memories.find(position)).record.uid); }
    void select(const Position &position)
    {
        tree->scrollTo(at(position));
        clickIndex(tree, at(position));
        settle();
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        settle();
    }
    void filter(const QString &query)
    {
        child<QLineEdit>(view, "memoryFilter")->setText(query);
        if (!QTest::qWaitFor([&] { return model->matchCount().has_value() != query.isEmpty(); }))
            throw std::runtime_error("The filter had no effect");
        settle();
    }
    /// What the tree receives when the selection is dragged onto a point.
    void dropAt(QPoint point)
    {
        const std::unique_ptr<QMimeData> data(model->mimeData(tree->selectionModel()->selectedIndexes()));
        dropOnto(*tree->viewport(), point, *data);
        settle();
    }

    MemoryTree memories{store, claude()};
    MemoriesView view{async};
    MemoryTreeView *tree = child<MemoryTreeView>(view, "memoryTree");
    MemoryModel *model = static_cast<MemoryModel *>(tree->model());
    RecordEditor *editor = view.findChild<RecordEditor *>();
};

} // namespace

class MemoriesViewTest : public QObject
{
    Q_OBJECT

    const Position m_projects{u"projects"_s};
    const Position m_tidepool{u"projects"_s, u"tidepool"_s};

private slots:
    void loadsABranchWhenItIsOpened()
    {
        MemoriesPage page(false);
        QCOMPARE(shownRows(page.tree), (QStringList{u"people"_s, u"projects"_s}));
        QCOMPARE(page.model->rowCount(page.at(m_projects)), 0);
        page.select(m_projects);
        page.press(Qt::Key_Right);
        QCOMPARE(shownRows(page.tree, page.at(m_projects)), (QStringList{u"tidepool"_s, u"lantern"_s}));
        QCOMPARE(page.model->rowCount(page.at(m_tidepool)), 0);
    }

    void opensASmallTreeAtTheFirstVisit()
    {
        MemoriesPage page(false);
        MemoriesView fresh(page.async);
        showActive(fresh);
        page.settle();
        const auto *tree = child<QTreeView>(fresh, "memoryTree");
        QCOMPARE(tree->indexBelow(tree->model()->index(1, 0)).data().toString(), u"tidepool"_s);
    }

    void showsAMemoryWithoutCountingAnAccess()
    {
        MemoriesPage page;
        must(page.memories.read(m_tidepool));
        page.async.invalidate();
        page.settle();
        page.select(m_tidepool);
        const MemoryNode stored = must(page.memories.find(m_tidepool));
        QCOMPARE(page.editor->recordId(), stored.record.id);
        QCOMPARE(stored.access.count, 1);
        QCOMPARE(page.at(m_tidepool).data(Qt::AccessibleDescriptionRole).toString(),
                 u"Added by Claude Code · changed 2 hours ago · read once, last just now · attributed to claude"_s);
    }

    void namesAndSortsByWhoReallyAddedAMemory()
    {
        MemoriesPage page;
        must(page.records().add(Kind::Memory, {.title = u"mine"_s, .author = u"user"_s}));
        const Record theirs = must(page.memories.add({}, {.title = u"theirs"_s, .author = u"user"_s})).record;
        must(page.records().edit(theirs.id, Patch().set(&Content::isPinned, true)));
        page.view.restoreState({{u"order"_s, int(Outline::Order::Author)}, {u"hasBeenSeen"_s, true}});
        page.settle();
        QCOMPARE(page.at({u"mine"_s}).data(Qt::AccessibleDescriptionRole).toString(),
                 u"Added by you · changed just now · never read"_s);
        QCOMPARE(page.at({u"theirs"_s}).data(Qt::AccessibleDescriptionRole).toString(),
                 u"Added by Claude Code · changed just now · never read"_s);
        QCOMPARE(shownRows(page.tree), (QStringList{u"people"_s, u"projects"_s, u"theirs"_s, u"mine"_s}));
        page.select({u"theirs"_s});
        screenshot(page.view, u"memory-creator"_s);
    }

    void filterRevealsMatchesAndThenGivesTheTreeBack()
    {
        MemoriesPage page(false);
        page.filter(u"发布"_s);
        QCOMPARE(shownRows(page.tree), m_projects);
        QCOMPARE(shownRows(page.tree, page.at(m_projects)), QStringList{u"tidepool"_s});
        QVERIFY(page.tree->visualRect(page.at(m_tidepool + QStringList{u"部署"_s})).isValid());
        QCOMPARE(labelText(page.view, "memoryMatches"), u"1 match"_s);

        page.filter({});
        QCOMPARE(shownRows(page.tree).size(), 2);
        QVERIFY(!page.tree->isExpanded(page.at(m_projects)));
    }

    void keepsWhatWasSelectedInAFilter()
    {
        MemoriesPage page(false);
        page.filter(u"sqlite"_s);
        page.select(m_tidepool);
        page.filter({});
        QCOMPARE(page.tree->currentIndex().data().toString(), u"tidepool"_s);
        QVERIFY(page.tree->isExpanded(page.at(m_projects)));
    }

    void addsInsideTheSelectedMemory()
    {
        MemoriesPage page;
        page.select({u"people"_s});
        page.press(Qt::Key_Insert);
        QTest::keyClicks(QApplication::focusWidget(), u"Ada"_s);
        page.tree->setFocus();
        page.settle();
        QCOMPARE(must(page.memories.find({u"people"_s, u"Ada"_s})).record.author, u"user"_s);
        QCOMPARE(page.tree->currentIndex().data().toString(), u"Ada"_s);
    }

    void renamesInPlaceWhileAnAgentWrites()
    {
        MemoriesPage page;
        page.select({u"people"_s});
        page.press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), u"team"_s);
        page.add({u"people"_s}, u"Ada"_s);
        page.settle();
        page.press(Qt::Key_Return);
        QCOMPARE(shownRows(page.tree).first(), u"team"_s);

        page.press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), u"projects"_s);
        page.press(Qt::Key_Return);
        QCOMPARE(page.errors.size(), 1);
        QCOMPARE(shownRows(page.tree), (QStringList{u"team"_s, u"projects"_s}));
    }

    void dragsToMoveButNeverIntoItself()
    {
        MemoriesPage page;
        page.select(m_tidepool);
        page.select(m_projects);
        page.dropAt(page.tree->visualRect(page.at(m_tidepool)).center());
        QCOMPARE(page.messages + page.errors, QStringList());

        page.select(m_tidepool);
        page.dropAt(page.tree->visualRect(page.at({u"people"_s})).center());
        QVERIFY_OK(page.memories.find({u"people"_s, u"tidepool"_s, u"部署"_s}));
        QCOMPARE(page.tree->currentIndex(), page.at({u"people"_s, u"tidepool"_s}));

        page.dropAt({100, 500});
        QCOMPARE(shownRows(page.tree).last(), u"tidepool"_s);
        undoAnnounced(page);
        QCOMPARE(shownRows(page.tree).size(), 2);
    }

    void movesByKeyboard()
    {
        MemoriesPage page;
        page.select(m_tidepool);
        page.press(Qt::Key_X, Qt::ControlModifier);
        page.select({u"people"_s});
        page.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY_OK(page.memories.find({u"people"_s, u"tidepool"_s}));
    }

    void deletesASubtreeAndUndoesIt()
    {
        MemoriesPage page;
        page.select(m_projects);
        page.press(Qt::Key_Delete);
        QCOMPARE(page.messages.last(), u"Moved 4 memories to the trash"_s);
        QCOMPARE(shownRows(page.tree), QStringList{u"people"_s});
        QCOMPARE(page.editor->recordId(), page.model->at(page.tree->selectionModel()->selectedIndexes().value(0)).id);
        undoAnnounced(page);
        QCOMPARE(shownRows(page.tree).size(), 2);
    }

    void sortsToFindStaleMemories_data()
    {
        QTest::addColumn<QString>("order");
        QTest::addColumn<QString>("names");
        QTest::newRow("name") << u"Name"_s << u"Archive people projects"_s;
        QTest::newRow("fresh") << u"Recently changed"_s << u"people Archive projects"_s;
        QTest::newRow("stale") << u"Longest unchanged"_s << u"projects Archive people"_s;
        QTest::newRow("popular") << u"Most read"_s << u"projects people Archive"_s;
        QTest::newRow("unpopular") << u"Least read"_s << u"Archive people projects"_s;
        QTest::newRow("forgotten") << u"Longest unread"_s << u"Archive projects people"_s;
    }

    void sortsToFindStaleMemories()
    {
        QFETCH(QString, order);
        MemoriesPage page;
        page.add({}, u"Archive"_s);
        must(page.memories.read(m_projects));
        must(page.memories.read(m_projects));
        page.clock.advance(1h);
        must(page.memories.read({u"people"_s}));
        must(page.memories.edit({u"people"_s}, Patch().set(&Content::body, u"Who is who"_s)));
        page.select(m_projects);

        const QList<QAction *> orders = child<QToolButton>(page.view, "memoryOrder")->menu()->actions();
        (*std::ranges::find(orders, order, &QAction::text))->trigger();
        page.settle();
        QTEST(shownRows(page.tree).join(u' '), "names");
        QCOMPARE(page.tree->currentIndex(), page.at(m_projects));
    }

    void remembersWhatWasOpenAndSelected()
    {
        MemoriesPage page;
        page.select(m_tidepool);
        MemoriesView again(page.async);
        again.restoreState(page.view.saveState());
        showActive(again);
        page.settle();
        QCOMPARE(child<QTreeView>(again, "memoryTree")->currentIndex().data().toString(), u"tidepool"_s);
    }
};

DAYBOOK_TEST(MemoriesViewTest);
#include "MemoriesViewTest.moc"
