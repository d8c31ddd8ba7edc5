#include "core/memory/MemoryTree.h"
#include "core/history/History.h"
#include "core/history/Trash.h"
#include "tests/support/TempStore.h"

namespace daybook::test {

class MemoryTreeTest : public QObject
{
    Q_OBJECT

    struct Tree : TempStore
    {
        MemoryTree person{store, Caller::window()};
        MemoryTree agent{store, Caller::agent(u"claude-code"_s)};

        /// Names are joined by dots here, for short.
        static Position at(const char *path) { return QString::fromUtf8(path).split(u'.', Qt::SkipEmptyParts); }
        Written make(const char *path, bool isPrivate = false)
        {
            Position parent = at(path);
            const Content memory{.title = parent.takeLast(), .isPrivate = isPrivate};
            return must(person.add(parent, memory));
        }
    };

private slots:
    void refusesATakenNameAndNeverActsOnANearOne()
    {
        Tree tree;
        tree.make("plan-a");
        const ChangeId last = tree.make("plan-b").change;
        QVERIFY_FAILS(tree.agent.add({}, {.title = u"plan-a"_s}), u"already exists");
        QVERIFY_FAILS(tree.agent.edit({u"plan-c"_s}, Patch().set(&Content::body, u"x"_s)), u"[\"plan-a\", \"plan-b\"]");
        QVERIFY_FAILS(tree.agent.edit({u"plan-b"_s}, Patch().set(&Content::title, u"plan-a"_s)), u"already exists");
        QVERIFY_FAILS(tree.agent.remove({}), u"root");
        QCOMPARE(must(History(tree.store, Caller::window()).latest()), last);
        QVERIFY_OK(tree.agent.add({}, {.title = u"Plan-A"_s}));
    }

    void keepsEveryVersionAndBringsASubtreeBackWhole()
    {
        Tree tree;
        tree.make("p");
        const Record memory = must(tree.person.add(Tree::at("p"), {.title = u"m"_s, .body = u"A"_s})).record;
        tree.make("p.m.leaf");
        for (const QString &text : {u"B"_s, u"C"_s}) {
            tree.clock.advance(1h);
            QVERIFY_OK(tree.agent.edit(Tree::at("p.m"), Patch().set(&Content::body, text)));
        }
        const Changed removed = must(tree.agent.remove(Tree::at("p")));
        QCOMPARE(removed.count, 3);

        History history(tree.store, Caller::window());
        QStringList versions;
        for (const RecordChange &version : must(history.versions(memory.id)).mid(1))
            versions << version.after.content.body + version.change.actor.displayName()
                            + tree.clock.local(version.change.time).toString(u"HH"_s);
        QCOMPARE(versions, (QStringList{u"CClaude Code11"_s, u"BClaude Code10"_s, u"AYou09"_s}));

        QVERIFY_OK(history.undo(removed.change));
        QCOMPARE(must(tree.agent.find(Tree::at("p.m"))).record.body, u"C"_s);
        QVERIFY_OK(tree.agent.find(Tree::at("p.m.leaf")));
    }

    void refusesCyclesClashesAndDepth()
    {
        Tree tree;
        for (const char *path : {"a", "a.b", "b"})
            tree.make(path);
        QVERIFY_FAILS(tree.agent.move(Tree::at("a"), Tree::at("a.b")), u"cycle");
        QVERIFY_FAILS(tree.agent.move(Tree::at("a"), Tree::at("a")), u"cycle");
        QVERIFY_FAILS(tree.agent.move(Tree::at("b"), Tree::at("a")), u"already exists");

        Position deep;
        while (deep.size() < 64) {
            QVERIFY_OK(tree.agent.add(deep, {.title = u"d"_s}));
            deep.append(u"d"_s);
        }
        QVERIFY_FAILS(tree.agent.add(deep, {.title = u"d"_s}), u"64");
        QVERIFY_FAILS(tree.agent.move(Tree::at("a"), deep.first(63)), u"64");
        QVERIFY_OK(tree.agent.move(Tree::at("a"), deep.first(62)));
    }

    void anAccessIsCountedButIsNoChange()
    {
        Tree tree;
        const ChangeId added = tree.make("a").change;
        QCOMPARE(must(tree.agent.read(Tree::at("a"))).access.count, 1);
        QCOMPARE(must(tree.agent.read(Tree::at("a"))).access.count, 2);
        QCOMPARE(must(tree.agent.find(Tree::at("a"))).access.count, 2);
        QCOMPARE(must(History(tree.store, Caller::window()).latest()), added);
    }

    void aPrivateMemoryHidesItsSubtree()
    {
        Tree tree;
        for (const char *path : {"top", "top.diary", "top.diary.page", "loose"})
            tree.make(path);
        QVERIFY_OK(tree.person.edit(Tree::at("top.diary"), Patch().set(&Content::isPrivate, true)));
        QVERIFY_OK(tree.person.move(Tree::at("loose"), Tree::at("top.diary.page")));

        QCOMPARE(must(tree.agent.find(Tree::at("top"))).childCount, 0);
        QVERIFY_FAILS(tree.agent.find(Tree::at("top.diar")), u"no children");
        QVERIFY_FAILS(tree.agent.add(Tree::at("top"), {.title = u"diary"_s}), u"not available");
        QVERIFY_FAILS(tree.agent.remove(Tree::at("top")), u"not available");
        QVERIFY(must(tree.person.find(Tree::at("top.diary.page.loose"))).record.isHidden);

        QVERIFY_OK(tree.person.edit(Tree::at("top.diary"), Patch().set(&Content::isPrivate, false)));
        QVERIFY_OK(tree.agent.find(Tree::at("top.diary.page.loose")));
    }

    void restoringBringsBackParentsAndWhatWentAlong()
    {
        Tree tree;
        for (const char *path : {"a", "a.earlier", "a.sibling"})
            tree.make(path);
        const Record chosen = tree.make("a.b").record;
        tree.make("a.b.c");
        QVERIFY_OK(tree.person.remove(Tree::at("a.earlier")));
        QVERIFY_OK(tree.person.remove(Tree::at("a")));

        QCOMPARE(must(Trash(tree.store, Caller::window()).restore({chosen.id})).count, 3);
        QVERIFY_OK(tree.person.find(Tree::at("a.b.c")));
        QCOMPARE(must(tree.person.find(Tree::at("a"))).childCount, 1);
    }

    void restoringUnderANameThatWasUsedAgain()
    {
        Tree tree;
        const Record parent = tree.make("a", true).record;
        const Record child = tree.make("a.b").record;
        QVERIFY_OK(tree.person.remove(Tree::at("a")));
        tree.make("a");
        Trash trash(tree.store, Caller::window());
        QVERIFY_FAILS(trash.restore({parent.id}), u"already exists");
        QVERIFY_OK(trash.restore({child.id}));
        QVERIFY(must(tree.person.find(Tree::at("a.b"))).record.isHidden);
    }
};

DAYBOOK_TEST(MemoryTreeTest);

} // namespace daybook::test

#include "MemoryTreeTest.moc"
