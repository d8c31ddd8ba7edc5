#include "core/records/Batch.h"

#include "tests/support/TempStore.h"

namespace daybook::test {

class BatchTest : public QObject
{
    Q_OBJECT

private slots:
    void addsATreeAsOneChange()
    {
        TempStore temp;
        const QList<RecordId> ids =
            must(addBatch(temp.store, Caller::window(),
                          {{Kind::Memory, {.title = u"Outer"_s}}, {Kind::Memory, {.title = u"Inner"_s}, 0}}));
        const Record outer = must(temp.records().get(ids.at(0)));
        const Record inner = must(temp.records().get(ids.at(1)));
        QCOMPARE(inner.parent, outer.uid);
        QCOMPARE(inner.lastChange, outer.lastChange);
    }

    void addsNothingIfAParentComesLate()
    {
        TempStore temp;
        QVERIFY_FAILS(addBatch(temp.store, Caller::window(),
                               {{Kind::Entry, {.title = u"Fine"_s}}, {Kind::Memory, {.title = u"Inner"_s}, 1}}),
                      u"after its parent"_s);
        QVERIFY(!temp.records().get(Kind::Entry, 1));
    }
};

DAYBOOK_TEST(BatchTest);

} // namespace daybook::test

#include "BatchTest.moc"
