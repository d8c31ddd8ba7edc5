#include "tests/ui/pages/Gestures.h"
#include "ui/lists/RowEdits.h"

#include <QRandomGenerator>
#include <QSignalSpy>

using namespace daybook;
using namespace daybook::test;

class RowListTest : public QObject
{
    Q_OBJECT

    static QList<Row> numbered(int first, int last)
    {
        QList<Row> rows;
        for (int key = last; key >= first; --key)
            rows.append({.key = key, .title = QString::number(key)});
        return rows;
    }

private slots:
    void becomesAnyOtherList()
    {
        QRandomGenerator random(7);
        RowModel model;
        const QAbstractItemModelTester tester(&model);
        for (int round = 0; round < 150; ++round) {
            QList<Row> rows = numbered(1, round % 10 == 0 ? 300 : 20);
            rows.removeIf([&](const Row &) { return random.bounded(3) == 0; });
            for (int swaps = random.bounded(3); swaps > 0; --swaps)
                rows.swapItemsAt(random.bounded(rows.size()), random.bounded(rows.size()));
            model.setRows(rows, false);
            QCOMPARE(model.rowCount(), rows.size());
            for (int row = 0; row < rows.size(); ++row)
                QCOMPARE(model.at(row).key, rows[row].key);
        }
    }

    void touchesOnlyTheRowThatMoved()
    {
        const RowEdits edits = RowEdits::between({1, 2, 3, 4}, {2, 3, 4, 1});
        QCOMPARE(edits.removals.size(), 1);
        QCOMPARE(edits.removals[0].count, 1);
        QCOMPARE(edits.insertions.size(), 1);
        QCOMPARE(edits.insertions[0].first, 3);
    }

    void staysPutWhenRowsArriveAbove()
    {
        RowList list(u"Rows"_s, "rows");
        showActive(list, {400, 300});
        list.setRows(numbered(1, 100));
        list.select(50);
        const QRect before = list.visualRect(list.rows().indexOf(50));
        const QSignalSpy picks(&list, &RowList::picked);

        list.setRows(numbered(1, 110));
        QCOMPARE(list.visualRect(list.rows().indexOf(50)), before);
        QCOMPARE(list.selectedKey(), 50);
        QCOMPARE(picks.size(), 0);
    }

    void selectsTheRowThatTakesARemovedOnesPlace()
    {
        RowList list(u"Rows"_s, "rows");
        list.setSelectionMode(QAbstractItemView::ExtendedSelection);
        list.setRows(numbered(1, 5));
        list.select(3);
        list.setRows(numbered(4, 5) + numbered(1, 2));
        QCOMPARE(list.selectedKeys(), QList<qint64>{2});
    }
};

DAYBOOK_TEST(RowListTest);
#include "RowListTest.moc"
