#include "core/search/Search.h"
#include "tests/core/merge/Machine.h"

#include <array>

namespace daybook::test {

class FiltersTest : public QObject
{
    Q_OBJECT

    static QString found(TempStore &temp, const EntryFilter &filter, const Caller &caller = Caller::agent(u"claude"_s))
    {
        QString titles;
        for (const Record &entry : must(Search(temp.store, caller).entries(filter, {.limit = 1'000})).entries)
            titles.prepend(entry.title);
        return titles;
    }

private slots:
    void findsWhatItNames_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("titles");
        for (const auto &[query, titles] : {std::pair("is:open", "A"),
                                            {"IS:Done", "B"},
                                            {"-is:open", "BCD"},
                                            {"is:replaced", "A"},
                                            {"-is:replaced", "BCD"},
                                            {"is:replaced project:app queue", "A"},
                                            {"is:replaced -is:open", ""},
                                            {"is:confirmed", "C"},
                                            {"is:pinned", "C"},
                                            {"file:src/queue.go", "AE"},
                                            {"file:src", "ABE"},
                                            {"file:./src/", "ABE"},
                                            {"file:src/que", ""},
                                            {"file:\"my docs/a b.md\"", "B"},
                                            {"queue -file:src", "C"},
                                            {"branch:feature/x", "B"},
                                            {"source:git", "E"},
                                            {"source:conversation", "F"},
                                            {"queue -source:git", "AC"},
                                            {"by:me", "ACD"},
                                            {"by:agent", "B"},
                                            {"-by:agent", "ACD"},
                                            {"-by:me -by:agent", "EF"},
                                            {"is:nonsense", "D"},
                                            {"file:///tmp/x", "D"},
                                            {"-is:nonsense", "ABC"},
                                            {"", "ABCD"},
                                            {"queue", "ACE"},
                                            {"project:old", "F"}})
            QTest::newRow(*query != 0 ? query : "nothing") << QString::fromUtf8(query) << QString::fromUtf8(titles);
    }

    void findsWhatItNames()
    {
        QFETCH(QString, query);
        QFETCH(QString, titles);
        TempStore temp;
        const QUuid a = temp.add(Kind::Entry, {.project = u"app"_s,
                                               .title = u"A"_s,
                                               .body = u"queue"_s,
                                               .files = {u"src/queue.go"_s},
                                               .status = OpenStatus})
                            .uid;
        const QUuid b = must(temp.records(Caller::hook())
                                 .add(Kind::Entry, {.title = u"B"_s,
                                                    .replaces = {a},
                                                    .files = {u"src/db/x.go"_s, u"my docs/a b.md"_s},
                                                    .branch = u"feature/x"_s,
                                                    .status = DoneStatus}))
                            .record.uid;
        temp.add(Kind::Entry, {.title = u"C"_s, .body = u"queue"_s, .isPinned = true, .isConfirmed = true});
        temp.addEntry(u"D"_s, u"is:nonsense file:///tmp/x"_s);
        temp.add(Kind::Entry, {.title = u"E"_s, .body = u"queue"_s, .files = {u"src/queue.go"_s}, .source = u"git"_s});
        temp.add(Kind::Entry, {.project = u"old"_s, .title = u"F"_s, .source = u"conversation"_s});
        temp.add(Kind::Entry, {.title = u"P"_s, .isPrivate = true, .replaces = {b}, .status = OpenStatus});
        QCOMPARE(found(temp, {.query = query}), titles);
    }

    void aListFindsOwnEntriesBelowMuchHistory()
    {
        TempStore temp;
        temp.addEntry(u"own"_s);
        for (int number = 0; number < 30; ++number)
            temp.add(Kind::Entry, {.title = u"-"_s, .body = QString::number(number), .source = u"git"_s});
        QCOMPARE(found(temp, {}), u"own");
        QVERIFY_CONTAINS(must(Search(temp.store, Caller::window()).entries({}, {})).advice, u"source:git");
    }

    void theIndexAgreesWithTheRecords()
    {
        for (quint32 seed = 1; seed <= seedCount(2); ++seed) {
            QRandomGenerator random(seed);
            std::array<Machine, 2> machines;
            for (int step = 1; step <= 160; ++step) {
                machines.at(step % 2).changeAtRandom(random, true);
                if (step % 40 == 0)
                    machines.front().mergeFrom(machines.back());
            }
            Machine &m = machines.front();
            const Search search(m.store, Caller::window());
            const QList<Record> all = must(search.matching(Kind::Entry, {}, 1'000));
            const auto check = [&](const QString &filter, const std::function<bool(const Record &)> &holds) {
                const qsizetype expected = std::ranges::count_if(all, holds);
                QCOMPARE(must(search.matching(Kind::Entry, filter, 1'000)).size(), expected);
                QCOMPARE(must(search.matching(Kind::Entry, u'-' + filter, 1'000)).size(), all.size() - expected);
            };
            check(u"is:open"_s, [](const Record &entry) { return entry.status == OpenStatus; });
            check(u"is:confirmed"_s, [](const Record &entry) { return entry.isConfirmed; });
            check(u"is:private"_s, [](const Record &entry) { return entry.isPrivate; });
            check(u"by:agent"_s, [](const Record &entry) { return entry.isByAgent; });
            check(u"is:replaced"_s, [&m](const Record &entry) { return !m.successorOf(entry.uid).isNull(); });
            for (const Record &entry : all) {
                for (const QUuid &old : entry.replaces)
                    QVERIFY(m.record(old).mayBeReplaced || m.record(old).id == 0);
            }
        }
    }
};

DAYBOOK_TEST(FiltersTest);

} // namespace daybook::test

#include "FiltersTest.moc"
