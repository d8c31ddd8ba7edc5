#include "core/base/Names.h"
#include "core/journal/Journal.h"
#include "core/journal/Statistics.h"
#include "core/memory/MemoryTree.h"
#include "core/notes/Notes.h"
#include "core/search/Search.h"
#include "tests/support/TempStore.h"

namespace daybook::test {

class NamesTest : public QObject
{
    Q_OBJECT

    const QString m_composed = u"Cr\u00e8me\u304c"_s;
    const QString m_decomposed = u"Cre\u0300me\u304b\u3099"_s;

private slots:
    void aTagIsOneTagEverywhere()
    {
        TempStore temp;
        QCOMPARE(temp.add(Kind::Entry, {.title = u"a"_s, .tags = {m_composed, m_decomposed.toUpper()}}).tags,
                 QStringList{m_composed});
        temp.add(Kind::Entry, {.title = u"b"_s, .tags = {m_decomposed}});
        QCOMPARE(
            must(Search(temp.store, Caller::window()).entries({.tags = {m_composed.toLower()}}, {})).entries.size(), 2);
        QCOMPARE(must(Statistics(temp.store, Caller::window()).totals()).tags.size(), 1);
        QCOMPARE(must(Journal(temp.store, Caller::window()).renameTag(m_decomposed, u"cream"_s)).count, 2);
    }

    void aProjectIsOneInAnySpelling()
    {
        TempStore temp;
        const QString other = m_decomposed.toLower();
        temp.add(Kind::Entry, {.project = m_composed, .title = u"a"_s, .isPinned = true});
        temp.add(Kind::Entry, {.project = other, .title = u"b"_s});
        temp.add(Kind::Note, {.project = m_composed, .body = u"c"_s});
        QCOMPARE(must(Search(temp.store, Caller::window()).entries({.project = other}, {})).entries.size(), 2);
        QCOMPARE(must(Notes(temp.store, Caller::window()).list(other, {})).total, 1);
        QCOMPARE(must(temp.records().pinned(other, 10)).size(), 1);
        QVERIFY(!isSameProject(m_composed, u"Creme\u304c"_s));

        Journal journal(temp.store, Caller::window());
        QCOMPARE(must(temp.records().get(Kind::Entry, 2)).project, m_composed);
        QCOMPARE(must(journal.removeProject(other)).count, 2);
    }

    void aMemoryHasOneNameInEveryForm()
    {
        TempStore temp;
        MemoryTree tree(temp.store, Caller::window());
        must(tree.add({}, {.title = m_decomposed}));
        QCOMPARE(must(tree.find({m_composed})).record.title, m_decomposed);
        QVERIFY_FAILS(tree.add({}, {.title = m_composed}), u"already exists");
        QVERIFY_OK(tree.add({}, {.title = m_composed.toLower()}));
    }
};

DAYBOOK_TEST(NamesTest);

} // namespace daybook::test

#include "NamesTest.moc"
