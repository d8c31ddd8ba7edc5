#include "ui/journal/TimelineModel.h"

#include "tests/ui/support/UiStore.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QSignalSpy>

namespace daybook::test {

class TimelineModelTest : public QObject
{
    Q_OBJECT

    static QList<RecordId> idsIn(const TimelineModel &model)
    {
        QList<RecordId> ids;
        for (const TimelineRow &row : model.list().rows)
            ids += row.id;
        return ids;
    }

    static QList<RecordId> idsIn(Store &store)
    {
        QList<RecordId> ids;
        for (const Record &entry : must(Search(store, Caller::window()).entries({}, {1'000})).entries)
            ids += entry.id;
        return ids;
    }

private slots:
    void pagesWithoutGapsWhileEntriesArrive()
    {
        UiStore ui;
        must(ui.store.write(Caller::window(), Action::Import, [](Transaction &tx) -> Result<> {
            for (int i = 0; i < 320; ++i)
                RETURN_IF_FAILED(addRecord(tx, Kind::Entry, {.title = QString::number(i)}));
            return {};
        }));
        const QList<RecordId> all = idsIn(ui.store);
        TimelineModel model(ui.async);
        model.setQuery({});
        ui.settle();
        QCOMPARE(model.rowCount(), TimelineModel::PageRows);
        while (model.canFetchMore({})) {
            ui.addEntry(u"Meanwhile"_s);
            model.fetchMore({});
            ui.settle();
        }
        QCOMPARE(idsIn(model), all);
    }

    void followsAnyChangesWithoutAReset()
    {
        UiStore ui;
        TimelineModel model(ui.async);
        const QAbstractItemModelTester tester(&model);
        model.setQuery({});
        ui.settle();
        const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);

        QRandomGenerator random(1);
        for (int round = 0; round < 25; ++round) {
            for (int step = random.bounded(1, 6); step > 0; --step) {
                const QList<RecordId> ids = idsIn(ui.store);
                const Instant time = ui.clock.now() - 1h * random.bounded(100);
                const int choice = ids.isEmpty() ? 0 : random.bounded(4);
                if (choice < 2)
                    ui.add(Kind::Entry, {.createdAt = time, .title = u"Entry"_s});
                else if (choice == 2)
                    must(ui.records().remove({ids[random.bounded(ids.size())]}));
                else
                    must(ui.records().edit(ids[random.bounded(ids.size())], Patch().set(&Content::createdAt, time)));
            }
            model.refresh();
            ui.settle();
            QCOMPARE(idsIn(model), idsIn(ui.store));
        }
        QCOMPARE(resets.size(), 0);
    }

    void cutsDaysInTheUsersZone_data()
    {
        QTest::addColumn<QByteArray>("zone");
        QTest::addColumn<QByteArray>("time");
        QTest::addColumn<QDate>("day");
        QTest::newRow("Tokyo") << QByteArray("Asia/Tokyo") << QByteArray("2026-12-24 16:00:00") << QDate(2026, 12, 25);
        QTest::newRow("after the clocks go forward")
            << QByteArray("Europe/Berlin") << QByteArray("2026-03-29 22:30:00") << QDate(2026, 3, 30);
    }

    void cutsDaysInTheUsersZone()
    {
        QFETCH(QByteArray, zone);
        QFETCH(QByteArray, time);
        QFETCH(QDate, day);
        TempStore temp;
        temp.clock.setZone(zone);
        temp.add(Kind::Entry, {.createdAt = utc(time), .title = u"Late"_s});
        QCOMPARE(must(readTimeline(temp.store, {}, {.count = 1}, {})).rows.first().day, day);
    }

    void snippetsStartNearTheMatch()
    {
        QCOMPARE(snippetOf(u"## Why\n\n- **Fast** and `small`"_s, {}), u"Why Fast and small"_s);
        QCOMPARE(snippetOf(u"[[Stack]], [[42|that]] and [docs](https://a.test)"_s, {}), u"Stack, that and docs"_s);
        QCOMPARE(snippetOf(u"QList<int> & <img src=x>"_s, {}), u"QList<int> & <img src=x>"_s);
        const QString snippet = snippetOf(u"word "_s.repeated(500) + u"Élan at last"_s, {u"elan"_s});
        QVERIFY2(snippet.startsWith(u"…word"_s) && snippet.endsWith(u"Élan at last"_s), qPrintable(snippet));
    }
};

DAYBOOK_TEST(TimelineModelTest);

} // namespace daybook::test

#include "TimelineModelTest.moc"
