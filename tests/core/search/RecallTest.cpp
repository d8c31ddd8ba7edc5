#include "core/search/Search.h"
#include "tests/core/search/SmallJournal.h"

namespace daybook::test {

class RecallTest : public QObject
{
    Q_OBJECT

    static QList<Hit> ask(TempStore &temp, const QString &question, const QString &project = {}, Slice slice = {})
    {
        return must(Search(temp.store, Caller::agent({})).recall({{.query = question}, project}, slice)).hits;
    }

private slots:
    void ranksAllKindsTogether()
    {
        TempStore temp;
        const Record folder = temp.add(Kind::Memory, {.title = u"billing"_s});
        temp.add(Kind::Memory,
                 {.title = u"retry policy"_s, .body = u"Webhooks are retried five times."_s, .parent = folder.uid});
        temp.add(Kind::Note, {.body = u"look at the webhook logs"_s});
        temp.addEntry(u"Renamed the webhook handler"_s);
        temp.addEntry(u"Unrelated"_s, u"How do we do it?"_s);
        temp.add(Kind::Entry, {.title = u"webhook retry secret"_s, .isPrivate = true});

        const QList<Hit> hits = ask(temp, u"How do we retry webhooks?"_s);
        QCOMPARE(hits.size(), 3);
        QCOMPARE(hits.front().position, (QStringList{u"billing"_s, u"retry policy"_s}));
    }

    void findsOtherSpellings()
    {
        TempStore temp;
        temp.addEntry(u"Webhook configuration"_s, u"June built getUserName with -Wall."_s);
        for (const QString &question :
             {u"web hooks"_s, u"config"_s, u"wbehook"_s, u"name of the user"_s, u"who is June"_s, u"why -Wall"_s})
            QVERIFY2(ask(temp, question).size() == 1, qPrintable(question));
    }

    void showsTheBestPassage()
    {
        TempStore temp;
        const QString filler = u"The cache was mentioned in passing, among other things. "_s.repeated(30);
        temp.addEntry(u"Long day"_s, filler + u"We evict the cache after ninety seconds. "_s + filler);
        const QString passage = ask(temp, u"when is the cache evicted"_s).value(0).passage;
        QVERIFY_CONTAINS(passage, u"We evict the cache after ninety seconds.");
        QVERIFY(passage.size() < 500);
    }

    void datesAndTheProjectArePreferences()
    {
        TempStore temp;
        const auto outage = [&](const char *date, const QString &project) {
            return temp.add(Kind::Entry, {.createdAt = utc(date), .project = project, .title = u"Database outage"_s})
                .id;
        };
        const RecordId march = outage("2026-03-10", u"a"_s);
        const RecordId june = outage("2026-06-10", u"b"_s);
        const RecordId newest = outage("2026-12-01", u"a"_s);
        QCOMPARE(ask(temp, u"outage"_s).front().record.id, newest);
        QCOMPARE(ask(temp, u"outage"_s, u"b"_s).front().record.id, june);
        QCOMPARE(ask(temp, u"what caused the outage in March?"_s).front().record.id, march);
        QCOMPARE(ask(temp, u"which outage was on June 8, 2026?"_s).front().record.id, june);
        QCOMPARE(ask(temp, u"outage last year"_s).size(), 3);
        QCOMPARE(ask(temp, u"outage project:b"_s).size(), 1);
        QCOMPARE(ask(temp, u"outage tag:none"_s).size(), 0);
    }

    void aQuestionOfOnlyADateGivesThatDay()
    {
        TempStore temp;
        const Record wanted = temp.add(Kind::Entry, {.createdAt = utc("2026-12-24 10:00"), .title = u"Shipped"_s});
        temp.addEntry(u"What we did"_s);
        const QList<Hit> hits = ask(temp, u"What did we do yesterday?"_s);
        QCOMPARE(hits.size(), 1);
        QCOMPARE(hits.front().record.id, wanted.id);
    }

    void saysNoAndDoesNotPad()
    {
        TempStore temp;
        addSmallJournal(temp);
        QCOMPARE(titlesOf(ask(temp, u"why did we add the check for Stripe webhooks?"_s)),
                 u"Stripe webhooks are idempotent");
        QCOMPARE(titlesOf(ask(temp, u"Error: connect ECONNREFUSED 10.1.2.3:6379"_s)), u"Local setup");
        QCOMPARE(titlesOf(ask(temp, u"库存为什么会超卖"_s)), u"库存超卖问题");
        QCOMPARE(titlesOf(ask(temp, u"離島の配送料はどうなっていますか"_s)), u"配送料の計算");
        QCOMPARE(titlesOf(ask(temp, u"typos"_s)), u"Updated the docs");
        for (const QString &question :
             {u"which Kubernetes ingress did we run last?"_s, u"我们用的是哪个消息推送服务"_s,
              u"明日の天気はどうですか"_s,
              QString(poolTraceback(u"/srv"_s, 30).section(u'\n', 0, -2) + u"\nZeroDivisionError: division by zero"_s)})
            QCOMPARE(titlesOf(ask(temp, question)), u"");
    }

    void aPastedErrorFindsItsFix_data()
    {
        QTest::addColumn<QString>("query");
        const QString traceback = poolTraceback(u"/home/kim/shop"_s, 60);
        QTest::newRow("thousands of characters") << traceback;
        QTest::newRow("on one line") << traceback.simplified();
        QTest::newRow("its last line") << traceback.section(u'\n', -1);
        QTest::newRow("no operators") << u"#0 run -x id:7 before:2001-01-01\n"_s + poolTraceback(u"/a"_s, 1);
        QTest::newRow("in words") << u"how did we fix the QueuePool overflow?"_s;
    }

    void aPastedErrorFindsItsFix()
    {
        QFETCH(QString, query);
        TempStore temp;
        addSmallJournal(temp);
        const QList<Hit> hits = ask(temp, query);
        QCOMPARE(titlesOf(hits), u"Nightly tests hung");
        QVERIFY_CONTAINS(hits.front().passage, u"QueuePool limit");
        QVERIFY_CONTAINS(hits.front().passage, u"Fix: close the session in teardown.");
        QCOMPARE(ask(temp, query + u" project:blog"_s).size(), 0);
    }

    void refusesAQueryPastItsLimit()
    {
        TempStore temp;
        QVERIFY_FAILS(Search(temp.store, Caller::window()).recall({{.query = QString(100'001, u'x')}}, {}), u"100,000");
    }

    void aProjectHasItsMemories()
    {
        TempStore temp;
        const Record projects = temp.add(Kind::Memory, {.title = u"projects"_s});
        for (const QString &name : {u"Shop"_s, u"shop-admin"_s}) {
            const Record folder = temp.add(Kind::Memory, {.title = name, .parent = projects.uid});
            temp.add(Kind::Memory, {.title = u"deploy"_s, .parent = folder.uid});
        }
        temp.addEntry(u"deploy of no project"_s);
        const QList<Hit> hits = ask(temp, u"deploy project:shop"_s);
        QCOMPARE(hits.size(), 1);
        QCOMPARE(hits.front().position, (QStringList{u"projects"_s, u"Shop"_s, u"deploy"_s}));
    }

    void whatWasWrittenOnPurposeWinsATie()
    {
        TempStore temp;
        const Record written = temp.add(Kind::Entry, {.createdAt = utc("2026-01-01"), .title = u"Pinned libvips"_s});
        temp.add(Kind::Entry, {.title = written.title, .source = u"git"_s});
        const QList<Hit> hits = ask(temp, u"libvips"_s);
        QCOMPARE(hits.size(), 2);
        QCOMPARE(hits.front().record.id, written.id);
    }

    void theEndOfAChainStandsIn_data()
    {
        QTest::addColumn<QString>("question");
        QTest::addColumn<QStringList>("titles");
        const QStringList current{u"Postgres"_s};
        const QStringList all{u"MySQL"_s, u"Postgres"_s, u"SQLite"_s};
        QTest::newRow("all match") << u"which database holds the orders?"_s << current;
        QTest::newRow("only the first matches") << u"do we use SQLite?"_s << current;
        QTest::newRow("an order of steps") << u"lock the database before writing orders?"_s << current;
        QTest::newRow("before") << u"which database did we use before?"_s << all;
        QTest::newRow("originally") << u"Originally, which database?"_s << all;
        QTest::newRow("Chinese") << u"以前用的 database"_s << all;
        QTest::newRow("Japanese") << u"もともとの database は？"_s << all;
        QTest::newRow("the current one appears") << u"previously SQLite"_s << all.mid(1);
        QTest::newRow("no word of the old one") << u"what did we use before Postgres?"_s << all.first(2);
        QTest::newRow("asked for") << u"database is:replaced"_s << QStringList{u"MySQL"_s, u"SQLite"_s};
    }

    void theEndOfAChainStandsIn()
    {
        QFETCH(QString, question);
        QFETCH(QStringList, titles);
        TempStore temp;
        QList<QUuid> last;
        for (const QString &title : {u"SQLite"_s, u"MySQL"_s, u"Postgres"_s})
            last = {
                temp.add(Kind::Entry, {.title = title, .body = u"The database for orders."_s, .replaces = last}).uid};
        const QList<Hit> hits = ask(temp, question);
        QStringList found = titlesOf(hits).split(u", "_s);
        found.sort();
        QCOMPARE(found, titles);
        QCOMPARE(hits.front().standsFor.contains(1), titles.size() == 1);
    }

    void pagesNeitherRepeatNorSkip()
    {
        TempStore temp;
        QVERIFY_OK(temp.store.write(Caller::window(), Action::Import, [](Transaction &tx) -> Result<> {
            for (int number = 0; number < 250; ++number)
                tx.create(Kind::Entry,
                          {.createdAt = tx.now(), .title = u"deploy"_s, .body = u"step "_s.repeated(number % 17)});
            return {};
        }));
        QSet<RecordId> seen;
        for (qint64 offset = 0; offset < 250; offset += 40) {
            for (const Hit &hit : ask(temp, u"deploy"_s, {}, {40, offset}))
                seen.insert(hit.record.id);
        }
        QCOMPARE(seen.size(), 250);
    }
};

DAYBOOK_TEST(RecallTest);

} // namespace daybook::test

#include "RecallTest.moc"
