#include "tests/ui/support/UiStore.h"
#include "ui/journal/JournalRequests.h"
#include "ui/store/RecordRequests.h"

#include <QSignalSpy>

namespace daybook::test {

class AsyncStoreTest : public QObject
{
    Q_OBJECT

    static ChangeRequest<Written> adding(const QString &title)
    {
        return [title](Store &store) { return Records(store, Caller::window()).add(Kind::Entry, {.title = title}); };
    }

    static ReadRequest<int> giving(int value)
    {
        return [value](Store &) -> Result<int> { return value; };
    }

private slots:
    void readsGoOnWhileAWriteWaitsForTheLock()
    {
        UiStore ui;
        const Record entry = ui.addEntry(u"There"_s);
        ui.settle();
        std::optional lock(must(ui.store.database().lock()));

        QStringList order;
        ui.async.run(this, adding(u"Written"_s), [&](const Written &written) { order += written.record.title; });
        ui.async.run(this, recordrequests::get(entry.id), [&](const Record &record) { order += record.title; });
        QTRY_COMPARE(order, QStringList{u"There"_s});
        lock.reset();
        QTRY_COMPARE(order, (QStringList{u"There"_s, u"Written"_s}));
    }

    void dropsResultsThatNobodyWants()
    {
        UiStore ui;
        QList<int> results;
        const auto collect = [&](int value) { results += value; };
        LatestRequest latest;
        ui.async.run(latest, this, giving(1), collect);
        ui.async.run(latest, this, giving(2), collect);
        ui.async.run(std::make_unique<QObject>().get(), giving(3), collect);
        ui.settle();
        QCOMPARE(results, QList{2});
    }

    void reportsAnErrorUnlessTheCallerTakesIt()
    {
        UiStore ui;
        int taken = 0;
        ui.async.run(this, adding({}), [](const Written &) { QFAIL("It succeeded"); });
        ui.async.run(this, adding({}), [&](const Result<Written> &result) { taken += result ? 0 : 1; });
        ui.settle();
        QCOMPARE(taken, 1);
        QCOMPARE(ui.errors.size(), 1);
        QVERIFY_CONTAINS(ui.errors.first(), u"title"_s);
    }

    void waitsForEarlierWrites()
    {
        UiStore ui;
        QStringList order;
        ui.async.run(this, adding(u"Written"_s), [&](const Written &written) { order += written.record.title; });
        ui.async.afterWrites(this, [&] { order += u"After"_s; });
        QTRY_COMPARE(order, (QStringList{u"Written"_s, u"After"_s}));
    }

    void tellsDamageInTheStoreFromDamageElsewhere()
    {
        UiStore ui;
        ui.settle();
        int unreadable = 0;
        connect(&ui.async, &AsyncStore::unreadable, this, [&] { ++unreadable; });
        const auto meetDamage = [&](const QString &file, const QString &message) {
            const ReadRequest<int> request = [=](Store &) { return Error{ErrorCode::Damaged, message, file}; };
            ui.async.run(this, request, [](int) { QFAIL("It succeeded"); });
            ui.settle();
        };

        meetDamage(ui.folder.filePath(u"other.db"_s), ui.store.path() + u" cannot take in a damaged file."_s);
        QCOMPARE(unreadable, 0);
        QCOMPARE(ui.errors.size(), 1);
        meetDamage(ui.store.path(), u"In any words."_s);
        QCOMPARE(unreadable, 1);
        QCOMPARE(ui.errors.size(), 1);
    }

    void noticesOtherWritersByItself()
    {
        UiStore ui;
        ui.settle();
        QSignalSpy changed(&ui.async, &AsyncStore::changed);
        ui.addEntry(u"From outside"_s);
        QTRY_COMPARE(changed.size(), 1);
        ui.settle();
        QCOMPARE(changed.size(), 1);
    }

    void finishesWritesBeforeItGoes()
    {
        TempStore temp;
        AsyncStore(temp.store.options(), temp.clock).runUndoable({}, adding(u"Last words"_s));
        QCOMPARE(must(temp.records().get(Kind::Entry, 1)).title, u"Last words"_s);
    }
};

DAYBOOK_TEST(AsyncStoreTest);

} // namespace daybook::test

#include "AsyncStoreTest.moc"
