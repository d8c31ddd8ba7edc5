#include "core/receipts/Receipts.h"
#include "core/history/Trash.h"
#include "core/platform/Paths.h"
#include "tests/support/TempStore.h"

#include <QDir>

namespace daybook::test {

class ReceiptsTest : public QObject
{
    Q_OBJECT

    struct Rig : TempStore
    {
        Caller agent{{Actor::Role::Agent, u"claude-code"_s}, false, false, u"talk-1"_s};
        Receipts receipts{store, Caller::commandLine()};
        ReceiptFiles files{store.path()};

        Written retitle(const Caller &caller, const Record &record, const QString &title)
        {
            return must(records(caller).edit(record.id, Patch().set(&Content::title, title)));
        }
        QString titleOf(const Record &record) { return records().get(record.id).value_or(Record()).title; }
        void tell(const QList<Record> &told, const QString &id = u"talk-1"_s)
        {
            must(files.add({id}, Occasion::Tool, u"recall"_s, told, clock.now()));
        }
        QDir receiptFolder() const { return paths::stateFolder() + u"/receipts/"_s + paths::storeKey(store.path()); }
    };

private slots:
    void undoesAConversationAsOneChangeThatCanBeUndone()
    {
        Rig t;
        const Record kept = t.addEntry(u"Mine"_s);
        const Record removed = t.addEntry(u"Removed"_s);
        t.retitle(t.agent, kept, u"Once"_s);
        t.retitle(t.agent, kept, u"Twice"_s);
        must(t.records(t.agent).remove({removed.id}));
        const Record top = must(t.records(t.agent).add(Kind::Memory, {.title = u"top"_s})).record;
        const Record below =
            must(t.records(t.agent).add(Kind::Memory, {.title = u"below"_s, .parent = top.uid})).record;
        const Record others = must(t.records(Caller::agent({})).add(Kind::Entry, {.title = u"Other"_s})).record;
        History history(t.store, Caller::window());
        const ChangeId before = must(history.latest());
        const auto titles = [&] {
            return QStringList{t.titleOf(kept), t.titleOf(removed), t.titleOf(top), t.titleOf(below), t.titleOf(others)}
                .join(u',');
        };
        const auto undoneCount = [&] {
            return std::ranges::count_if(must(t.receipts.get(u"talk"_s)).changes, &ChangeSummary::isUndone);
        };

        const JointlyUndone undone = must(t.receipts.undo(u"talk-1"_s));
        QCOMPARE(undone.change, before + 1);
        QCOMPARE(must(history.latest()), undone.change);
        QVERIFY(undone.left.isEmpty());
        QCOMPARE(titles(), u"Mine,Removed,,,Other"_s);
        QCOMPARE(undoneCount(), 5);
        const JointlyUndone again = must(t.receipts.undo(u"talk-1"_s));
        QVERIFY(again.change == 0 && again.left.isEmpty());

        must(history.undo(undone.change));
        QCOMPARE(titles(), u"Twice,,top,below,Other"_s);
        QCOMPARE(undoneCount(), 0);
        QCOMPARE(must(t.receipts.undo(u"talk-1"_s)).revertedChanges, 5);
        QCOMPARE(titles(), u"Mine,Removed,,,Other"_s);
    }

    void leavesWholeWhatOthersBuiltOn()
    {
        Rig t;
        const Record first = t.addEntry(u"First"_s);
        const Record second = t.addEntry(u"Second"_s);
        const Record free = must(t.records(t.agent).add(Kind::Entry, {.title = u"Free"_s})).record;
        const ChangeId both = must(t.records(t.agent).editEach({first.id, second.id}, [](const Record &) {
                                  return Patch().set(&Content::title, u"Both"_s);
                              })).change;
        const Written top = must(t.records(t.agent).add(Kind::Memory, {.title = u"top"_s}));
        t.retitle(Caller::window(), second, u"The person's"_s);
        t.add(Kind::Memory, {.title = u"below"_s, .parent = top.record.uid});

        const JointlyUndone undone = must(t.receipts.undo(u"talk-1"_s));
        QCOMPARE(undone.revertedChanges, 1);
        QCOMPARE(undone.left.size(), 2);
        QCOMPARE(undone.left[0].change, both);
        QVERIFY_CONTAINS(undone.left[0].reason, u"The person's");
        QCOMPARE(undone.left[1].change, top.change);
        QCOMPARE(t.titleOf(first) + t.titleOf(top.record) + t.titleOf(free), u"Bothtop"_s);
    }

    void itsOwnUndosAreNotUndoneIntoNewChanges()
    {
        Rig t;
        const Record entry = t.addEntry(u"Old"_s);
        const ChangeId persons = t.retitle(Caller::window(), entry, u"New"_s).change;
        const Written added = must(t.records(t.agent).add(Kind::Entry, {.title = u"Taken back"_s}));
        must(History(t.store, t.agent).undo(added.change));
        must(History(t.store, t.agent).undo(persons));
        QCOMPARE(must(t.receipts.undo(u"talk-1"_s)).revertedChanges, 1);
        QCOMPARE(t.titleOf(entry) + t.titleOf(added.record), u"New"_s);
    }

    void listsTheLastActiveFirstAndFindsByTheStartOfAnId()
    {
        Rig t;
        const Record entry = must(t.records(t.agent).add(Kind::Entry, {.project = u"app"_s, .title = u"A"_s})).record;
        t.clock.advance(1h);
        t.tell({entry, entry}, u"talk-2/../x"_s);
        const Page<Receipt> page = must(t.receipts.list({}));
        QCOMPARE(page.total, 2);
        QCOMPARE(page.items[0].id, u"talk-2/../x"_s);
        QCOMPARE(page.items[0].told.size(), 1);
        QCOMPARE(page.items[1].project, u"app"_s);
        QCOMPARE(page.items[1].changes.size(), 1);
        QCOMPARE(must(t.receipts.get(u"talk-2"_s)).id, u"talk-2/../x"_s);
        QVERIFY_FAILS(t.receipts.undo(u"talk"_s), u"2 conversations");
        QVERIFY_FAILS(t.receipts.undo({}), u"not found");
    }

    void holdsNoTextHidesThePrivateAndForgetsThePurged()
    {
        Rig t;
        const Record hidden = must(t.records(t.agent).add(Kind::Entry, {.title = u"Diary"_s})).record;
        const Record purged = t.addEntry(u"Mistake"_s);
        t.tell({hidden, purged});
        const auto file = [&t] {
            return readFile(t.receiptFolder().filePath(ReceiptFiles::keyOf(u"talk-1"_s) + u".receipt"_s));
        };
        const QByteArray uid = purged.uid.toByteArray(QUuid::WithoutBraces);
        QVERIFY(file().contains(uid) && !file().contains("Mistake"));

        must(t.records().edit(hidden.id, Patch().set(&Content::isPrivate, true)));
        must(t.records().remove({purged.id}));
        must(Trash(t.store, Caller::window()).purge({purged.id}));
        QVERIFY(!file().contains(uid));
        const Receipt receipt = must(t.receipts.get(u"talk-1"_s));
        QVERIFY(receipt.told.isEmpty() && receipt.changes.isEmpty());
        QCOMPARE(must(Receipts(t.store, Caller::window()).get(u"talk-1"_s)).told.size(), 1);
    }

    void staysWithinItsBounds()
    {
        Rig t;
        QList<Record> many(ReceiptFiles::MostLines + 1);
        for (Record &record : many)
            record.uid = QUuid::createUuid();
        t.tell(many);
        const ReceiptFile file = t.files.get(u"talk-1"_s);
        QVERIFY(file.isCut);
        QCOMPARE(file.tellings.size(), ReceiptFiles::MostLines);
        QCOMPARE(file.tellings.last().uid, many.last().uid);

        for (qsizetype i = 0; i < ReceiptFiles::MostConversations; ++i)
            must(t.files.begin(QString::number(i), {}, {}, t.clock.now()));
        t.files.prune(SystemClock().now());
        QCOMPARE(t.files.headings().size(), ReceiptFiles::MostConversations);
        t.files.prune(SystemClock().now() + ReceiptFiles::KeptFor + 1h);
        QVERIFY(t.files.headings().isEmpty());
    }
};

DAYBOOK_TEST(ReceiptsTest);

} // namespace daybook::test

#include "ReceiptsTest.moc"
