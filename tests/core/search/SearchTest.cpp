#include "core/search/Search.h"
#include "core/base/Folding.h"
#include "core/history/Trash.h"
#include "core/search/Vocabulary.h"
#include "tests/support/TempStore.h"

namespace daybook::test {

class SearchTest : public QObject
{
    Q_OBJECT

    static EntryPage search(TempStore &temp, const QString &query, Slice slice = {})
    {
        return must(Search(temp.store, Caller::agent({})).entries({.query = query}, slice));
    }

    /// The ids of the full matches.
    static QList<qint64> ids(TempStore &temp, const QString &query)
    {
        const EntryPage page = search(temp, query);
        QList<qint64> numbers;
        for (const Record &entry : page.isPartial ? QList<Record>() : page.entries)
            numbers.append(entry.number);
        return numbers;
    }

private slots:
    void findsWhatWasTyped_data()
    {
        QTest::addColumn<QString>("body");
        const auto rows = [](const QString &body, std::initializer_list<const char *> queries) {
            for (const char *query : queries)
                QTest::newRow(query) << body;
        };
        for (const char *text : {"src/auth.ts", "multi-agent", "don't", "v1.2.3", "C++", "a\"b", "AND", "why?", "100%",
                                 "user_id", "--force", "NEAR(a", "*", "->", "🚀", "col:umn"})
            rows(u"about %1 here"_s.arg(QString::fromUtf8(text)), {text});
        rows(u"今天修复了用户登录的问题 重跑deploy脚本"_s, {"登录", "用户登录", "deploy", "修", "跑dep"});
        rows(u"한국어 검색도 확인했다 インデックス"_s, {"검색", "국", "デック"});
        rows(u"Élan Straße Đà Nẵng ＡＢＣ"_s, {"élan", "elan", "ELAN", "strasse", "da nang", "abc"});
        rows(u"It may crash with 404"_s, {"may crash", "404", "\"may crash\"", "\"ay cras", "“crash with”"});
        rows(u"Moved to OAuth2"_s, {"auth", "moving", "th2"});
        rows(u"We ran and wrote policies"_s, {"running", "write", "policy"});
        rows(u"call getUserName, then max_retry_count"_s,
             {"username", "get_user_name", "maxRetryCount", "users", "retries"});
        rows(u"it doesn’t work, see #123"_s, {"doesn't", "#123"});
        rows(u"q"_s.repeated(100) + u"needle"_s + u"z"_s.repeated(100), {"qneedlez"});
        rows(u"x "_s.repeated(100'000) + u"ENDMARK"_s, {"endmark"});
    }

    void findsWhatWasTyped()
    {
        QFETCH(QString, body);
        TempStore temp;
        const Record entry = temp.addEntry(u"t"_s, body);
        temp.addEntry(u"t"_s, u"c, 100 folk? No: a b."_s);
        QCOMPARE(ids(temp, QString::fromUtf8(QTest::currentDataTag())), QList{entry.number});
    }

    void readsTheQuerySyntax_data()
    {
        QTest::addColumn<QList<qint64>>("expected");
        const auto row = [](const char *query, const QList<qint64> &expected) { QTest::newRow(query) << expected; };
        row("login error", {2});
        row("id:7", {7});
        row("id:6", {});
        row("id:7 tag:perf", {});
        row("10", {10, 9, 8});
        row("tag:bugfix", {19, 12, 7, 5, 2});
        row("#auto-capture", {23, 22});
        row("tag:c++", {3});
        row("tag:c", {4});
        row("tag:\"data pipeline\"", {9});
        row("#padded", {20});
        row("\"user authentication\"", {2});
        row("\"authentication user\"", {});
        row("project:Tidepool", {26, 25, 22, 19, 15, 14, 8, 7, 2, 1});
        row("project:\"Ledger Tools\" -sqlite", {17, 9});
        row("#bugfix -tag:auth before:2025-01-01", {7, 5});
        row("after:2026-10-24", {26, 25});
        row("standup october", {25});
        row("tag:bugfix \"login error\" february 2024", {2});
        row("2024-02-29", {2});
    }

    void readsTheQuerySyntax()
    {
        TempStore temp;
        temp.startFrom(fixture(u"samples/journal.db"_s));
        QTEST(ids(temp, QString::fromUtf8(QTest::currentDataTag())), "expected");
    }

    void saysHowItWasRead()
    {
        TempStore temp;
        QCOMPARE(search(temp, u"login #bugfix \"a b\" -flaky last month"_s).reading,
                 u"word \"login\"; phrase \"a b\"; tag \"bugfix\"; without \"flaky\"; 2026-11-01 to 2026-11-30"_s);
        QVERIFY_FAILS(Search(temp.store, Caller::window()).entries({.query = QString(2'001, u'x')}, {}), u"2,000");
    }

    void fallsBackOnPartialMatchesWithStrictFilters()
    {
        TempStore temp;
        const Record jwt = temp.add(Kind::Entry, {.title = u"Switched sessions to JWT"_s, .tags = {u"auth"_s}});
        temp.addEntry(u"Why we did not go to the park"_s);
        for (const QString &query :
             {u"why did we move to JWT for login"_s, u"sesions"_s, u"swtiched"_s, u"jwt cookies #auth"_s}) {
            const EntryPage page = search(temp, query);
            QVERIFY2(page.isPartial, qPrintable(query));
            QCOMPARE(page.entries.size(), 1);
            QCOMPARE(page.entries.front().id, jwt.id);
        }
        for (const QString &query :
             {u"jwt cookies #perf"_s, u"jwt cookies yesterday"_s, u"jwt cookies -sessions"_s, u"xyzzy"_s})
            QVERIFY2(search(temp, query).entries.isEmpty(), qPrintable(query));
        QVERIFY(search(temp, u"jwt"_s, {.offset = 1}).entries.isEmpty());
    }

    void followsEachStepAtOnce()
    {
        TempStore temp;
        const Record entry = temp.add(Kind::Entry, {.title = u"alpha"_s, .tags = {u"old"_s}});
        const auto hits = [&] {
            QString counts;
            for (const QString &query : {u"alpha"_s, u"beta"_s, u"#old"_s, u"#new"_s})
                counts += QString::number(ids(temp, query).size());
            return counts;
        };
        QCOMPARE(hits(), u"1010"_s);
        QVERIFY_OK(temp.records().edit(entry.id, Patch().set(&Content::title, u"beta"_s)));
        QCOMPARE(hits(), u"0110"_s);
        QVERIFY_OK(temp.records().edit(entry.id, Patch().set(&Content::tags, {u"new"_s})));
        QCOMPARE(hits(), u"0101"_s);
        QVERIFY_OK(temp.records().remove({entry.id}));
        QCOMPARE(hits(), u"0000"_s);
        QVERIFY_OK(Trash(temp.store, Caller::window()).restore({entry.id}));
        QCOMPARE(hits(), u"0101"_s);
    }

    void findsOldEntriesByAKeywordThatIsInManyWords()
    {
        TempStore temp;
        QVERIFY_OK(temp.store.write(Caller::window(), Action::Import, [](Transaction &tx) -> Result<> {
            for (int number = 0; number < 600; ++number)
                tx.create(Kind::Entry,
                          {.createdAt = tx.now(), .title = number < 60 ? u"w%1qx"_s.arg(number) : u"other"_s});
            return {};
        }));
        QCOMPARE(search(temp, u"qx"_s, {.limit = 100}).entries.size(), 60);
    }

    void findsAWordByAPartOfItHoweverManyCameAfter()
    {
        TempStore temp;
        const auto word = [](qint64 number) { return u"w%1x%2yz"_s.arg(number).arg(number % 3); };
        for (qint64 count = 1; count <= 3 * vocabulary::WordsInBlock; ++count) {
            temp.addEntry(u"t"_s, word(count));
            for (const qint64 number : {qint64(1), (count + 1) / 2, count}) {
                QCOMPARE(must(temp.store.read([&](Connection &sql) -> Result<qsizetype> {
                             return vocabulary::containing(sql, word(number).chopped(1), 10).size();
                         })),
                         1);
            }
        }
    }

    void smallWritesNeverRewriteALargeIndex()
    {
        TempStore temp;
        QVERIFY_OK(temp.store.write(Caller::window(), Action::Import, [](Transaction &tx) -> Result<> {
            for (int number = 0; number < 5'000; ++number)
                tx.create(Kind::Entry, {.createdAt = tx.now(), .title = u"old%1 imported"_s.arg(number)});
            return {};
        }));
        const auto pages = [&temp] {
            return Connection(temp.store.path())
                .column<QByteArray>("SELECT id || hex(block) FROM search_index_data WHERE id > 10");
        };
        const QList<QByteArray> before = pages();
        QVERIFY(before.size() > 10);
        for (int number = 0; number < 150; ++number)
            temp.addEntry(u"new"_s, u"a%1 b%1 c%1 d%1 e%1 f%1 g%1 h%1"_s.arg(number));
        const QList<QByteArray> after = pages();
        QVERIFY(std::ranges::all_of(before, [&after](const QByteArray &page) { return after.contains(page); }));
    }

    void aLargeWriteIndexesEveryRowAndItsWords()
    {
        TempStore temp;
        constexpr int Count = 1'001;
        QVERIFY_OK(temp.store.write(Caller::window(), Action::Import, [](Transaction &tx) -> Result<> {
            for (int number = 1; number <= Count; ++number)
                tx.create(Kind::Entry, {.createdAt = tx.now(), .title = u"before%1after"_s.arg(number)});
            return {};
        }));
        for (int number = 1; number <= Count; ++number)
            QCOMPARE(ids(temp, u"fore%1aft"_s.arg(number)), QList<qint64>{number});
    }

    void aWriteOfSeveralBatchesIsIndexedAsItEnds()
    {
        TempStore temp;
        QVERIFY_OK(temp.store.write(Caller::window(), Action::Import, [](Transaction &tx) -> Result<> {
            const Record renamed = tx.create(Kind::Entry, {.title = u"walrus"_s});
            const Record removed = tx.create(Kind::Entry, {.title = u"walrus too"_s});
            for (int number = 0; number < 10; ++number)
                tx.create(Kind::Entry, {.title = u"filler"_s, .body = QString(900'000, u' ')});
            tx.revise(renamed, Patch().set(&Content::title, u"narwhal"_s).appliedTo(renamed), State::Live);
            tx.revise(removed, removed, State::Trashed);
            return {};
        }));
        QCOMPARE(ids(temp, u"narwhal"_s), QList<qint64>{1});
        QCOMPARE(ids(temp, u"filler"_s).size(), 10);
        QCOMPARE(Connection(temp.store.path()).value("SELECT count(*) FROM search_index('walrus')"), 0);
    }

    void saysWhatElseMatches()
    {
        TempStore temp;
        temp.add(Kind::Entry, {.project = u"shop"_s, .title = u"Checkout"_s});
        temp.add(Kind::Entry, {.project = u"diary"_s, .title = u"Dream"_s, .isPrivate = true});
        temp.add(Kind::Memory, {.title = u"database"_s, .body = u"Uses MySQL"_s});
        temp.add(Kind::Note, {.body = u"Leave MySQL"_s, .isPrivate = true});

        QCOMPARE(search(temp, u"mysql"_s).otherKinds, QList{Kind::Memory});
        QVERIFY(search(temp, u"oracle"_s).otherKinds.isEmpty());
        QVERIFY_CONTAINS(search(temp, u"project:shp"_s).advice, u"Did you mean \"shop\"?");
        QCOMPARE(search(temp, u"project:shop oracle"_s).advice, QString());
        QCOMPARE(search(temp, u"project:Diary"_s).advice, QString());
    }

    void pagesByKeyWhileEntriesArrive()
    {
        TempStore temp;
        for (int number = 1; number <= 5; ++number)
            temp.addEntry(u"same second %1"_s.arg(number));
        const EntryPage first = search(temp, {}, {.limit = 3});
        QVERIFY(first.hasMore);
        temp.addEntry(u"newcomer"_s);
        const EntryPage second =
            must(Search(temp.store, Caller::window()).entries({}, {.limit = 3}, first.entries.back().key));
        QVERIFY(!second.hasMore);
        QCOMPARE(second.entries.size(), 2);
        QCOMPARE(second.entries.front().number, 2);
    }

    void canBeCancelled()
    {
        TempStore temp;
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_FAILS(Search(temp.store, Caller::window(), stop.get_token()).entries({}, {}), u"cancelled");
    }

    void marksMatchesInTheOriginalText()
    {
        QCOMPARE(matchSpans(u"🚀 Straße E\u0301lan", {u"strass"_s, u"asse"_s, u"e"_s}), (QList<Span>{{3, 6}, {10, 2}}));
    }
};

DAYBOOK_TEST(SearchTest);

} // namespace daybook::test

#include "SearchTest.moc"
