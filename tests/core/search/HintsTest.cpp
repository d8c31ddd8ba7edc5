#include "core/search/Hints.h"
#include "tests/core/search/SmallJournal.h"

namespace daybook::test {

class HintsTest : public QObject
{
    Q_OBJECT

    std::optional<TempStore> m_journal;

    static Hints hints(TempStore &temp) { return {temp.store, Caller::hook()}; }
    static HintRequest inShop(const QString &text) { return {.text = text, .project = u"shop"_s}; }

private slots:
    void initTestCase() { addSmallJournal(m_journal.emplace()); }
    void cleanupTestCase() { m_journal.reset(); }

    void atAPrompt_data()
    {
        QTest::addColumn<QString>("prompt");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QString &prompt, const QString &title = {}) {
            QTest::newRow(name) << prompt << title;
        };
        row("subject", u"customers are charged twice when Stripe retries a webhook, can you look?"_s,
            u"Stripe webhooks are idempotent"_s);
        row("short", u"should we move to Kafka?"_s, u"Chose RabbitMQ over Kafka"_s);
        row("identifier", u"why does rebuildThumbnails take so long"_s, u"Image pipeline"_s);
        row("after thanks", u"Thanks, that works. Now make the invoice PDF show the VAT number."_s,
            u"Invoice PDF layout"_s);
        row("at the end of a long one",
            u"Here is the log.\n"_s + u"GET /health 200 in 3 ms\n"_s.repeated(5'000)
                + u"Why did Stripe send the webhook twice?"_s,
            u"Stripe webhooks are idempotent"_s);
        row("Chinese", u"为什么库存扣减会出现超卖？"_s, u"库存超卖问题"_s);
        row("Japanese", u"配送料の計算を離島にも対応させたい"_s, u"配送料の計算"_s);
        row("katakana", u"クーポンの有効期限がずれています"_s, u"クーポンの有効期限はJSTで判定する"_s);
        row("everyday", u"run the tests again and fix what fails"_s);
        row("common words of a title", u"update the docs"_s);
        row("one shared word", u"write a poem about a queue at the bakery on a rainy morning"_s);
        row("other subject", u"add dark mode to the settings page"_s);
        row("everyday Chinese", u"请帮我修改一下这个文件的测试"_s);
        row("other subject in Chinese", u"帮我写一个计算斐波那契数列的函数"_s);
        row("everyday Japanese", u"このファイルのテストを修正してください"_s);
        row("other subject in Japanese", u"明日の東京の天気を教えてください"_s);
        row("empty", {});
    }

    void atAPrompt()
    {
        QFETCH(QString, prompt);
        QFETCH(QString, expected);
        QCOMPARE(titlesOf(must(hints(*m_journal).forPrompt(inShop(prompt)))), expected);
    }

    void atAFailure_data()
    {
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("fix");
        const auto row = [](const char *name, const QString &output, const QString &fix = {}) {
            QTest::newRow(name) << u"Exit code 1\n"_s + output << fix;
        };
        row("traceback", poolTraceback(u"/home/kim/shop"_s, 40), u"close the session in teardown"_s);
        row("linker",
            u"/usr/bin/ld: /tmp/ccX81b.o: in function `main':\nscan.cpp:(.text+0x4f): undefined reference to `zbar_scan_image'\ncollect2: error: ld returned 1 exit status\nmake: *** [Makefile:9: all] Error 1"_s,
            u"-lzbar after the objects"_s);
        row("other address",
            u"Error: connect ECONNREFUSED 10.0.4.7:6379\n    at TCPConnectWrap.afterConnect (node:net:1555:16)"_s,
            u"docker compose up redis"_s);
        row("module", u"ModuleNotFoundError: No module named 'yaml'"_s, u"PyYAML"_s);
        row("Chinese", u"/srv/a/b.py:77: 错误：数据库连接池已耗尽"_s, u"调到 50"_s);
        row("other service", u"Error: connect ECONNREFUSED 127.0.0.1:5432"_s);
        row("other module", u"ModuleNotFoundError: No module named 'requests'"_s);
        row("other symbol",
            u"a.cpp:(.text+0x4f): undefined reference to `png_read_info'\ncollect2: error: ld returned 1 exit status"_s);
        row("same frames",
            poolTraceback(u"/srv/shop"_s, 3).section(u'\n', 0, -2) + u"\nZeroDivisionError: division by zero"_s);
        row("same type", u"sqlalchemy.exc.TimeoutError: lock wait exceeded"_s);
        row("says nothing", u"make: *** [Makefile:9: all] Error 1"_s);
        row("no output", {});
    }

    void atAFailure()
    {
        QFETCH(QString, output);
        QFETCH(QString, fix);
        const QList<Hit> hits = must(hints(*m_journal).forFailure(inShop(output)));
        QVERIFY2(hits.size() == (fix.isEmpty() ? 0 : 1), qPrintable(titlesOf(hits)));
        QVERIFY_CONTAINS(hits.value(0).passage.left(250), fix);
    }

    void aPastedErrorInAPromptGivesTheFix()
    {
        const QString prompt = u"any idea?\n"_s + poolTraceback(u"/app"_s, 9);
        QVERIFY_CONTAINS(must(hints(*m_journal).forPrompt(inShop(prompt))).value(0).passage, u"close the session");
    }

    void anotherProjectNeedsMoreEvidence()
    {
        const auto elsewhere = [this](const QString &text, const QStringList &muted = {}) {
            return must(hints(*m_journal).forPrompt({.text = text, .project = u"blog"_s, .mutedProjects = muted}))
                .size();
        };
        const QString strong = u"are Stripe webhooks idempotent? we charged a customer twice"_s;
        QCOMPARE(elsewhere(u"should we move to Kafka?"_s), 0);
        QCOMPARE(elsewhere(strong), 1);
        QCOMPARE(elsewhere(strong, {u"Shop"_s}), 0);
    }

    void neverPrivateOrToldAndAtMostTwo()
    {
        TempStore temp;
        HintRequest request{.text = u"rotate the Vault signing keys"_s};
        temp.add(Kind::Entry, {.title = u"Vault signing keys rotate"_s, .isPrivate = true});
        QCOMPARE(must(Hints(temp.store, Caller::window()).forPrompt(request)).size(), 0);
        for (int copy = 0; copy < 3; ++copy)
            temp.addEntry(u"Rotating Vault signing keys"_s);
        for (const int expected : {2, 1, 0}) {
            const QList<Hit> hits = must(hints(temp).forPrompt(request));
            QCOMPARE(hits.size(), expected);
            for (const Hit &hit : hits)
                request.told.insert(hit.record.id);
        }
    }

    void theCurrentEntryStandsInForAReplacedOne()
    {
        TempStore temp;
        const QString error = u"error: sharp cannot load libvips binary"_s;
        const Record old =
            temp.add(Kind::Entry, {.title = u"Vendored libvips for sharp"_s, .body = error, .files = {u"img.js"_s}});
        const Record current = temp.add(Kind::Entry, {.title = u"Images go to a service"_s, .replaces = {old.uid}});
        for (const auto &[ask, text] : {std::pair(&Hints::forPrompt, u"update the vendored libvips for sharp"_s),
                                        {&Hints::forFile, u"img.js"_s},
                                        {&Hints::forFailure, error}}) {
            const QList<Hit> hits = must((hints(temp).*ask)({.text = text}));
            QCOMPARE(titlesOf(hits), current.title);
            QCOMPARE(hits.front().standsFor, QList{old.number});
            QCOMPARE(must((hints(temp).*ask)({.text = text, .told = {current.id}})).size(), 0);
        }
    }

    void atAFileOnlyDecisionsAndWarnings()
    {
        TempStore temp;
        const QStringList files{u"src/queue.go"_s, u"src/main.go"_s};
        temp.add(Kind::Entry, {.createdAt = utc("2020-01-01"), .title = u"One writer"_s, .files = files.first(1)});
        temp.add(Kind::Entry, {.title = u"Secret"_s, .isPrivate = true, .files = files});
        QVERIFY_OK(temp.store.write(Caller::window(), Action::Import, [&](Transaction &tx) -> Result<> {
            for (int copy = 0; copy < 100; ++copy) {
                tx.create(
                    Kind::Entry,
                    {.createdAt = tx.now(), .title = u"Never call it twice"_s, .files = files, .source = u"git"_s});
                tx.create(Kind::Entry, {.createdAt = tx.now(),
                                        .title = u"Tidy, and keep the tests"_s,
                                        .tags = {u"auto-capture"_s},
                                        .files = files});
            }
            return {};
        }));
        const auto at = [&](const QString &path) { return titlesOf(must(hints(temp).forFile({.text = path}))); };
        QCOMPARE(at(u"src/queue.go"_s), u"One writer");
        QCOMPARE(at(u"src/main.go"_s), u"");
        QCOMPARE(at(u"src"_s), u"");
        temp.add(Kind::Entry, {.title = u"Flags"_s,
                               .body = u"We decided to parse them by hand."_s,
                               .tags = {u"auto-capture"_s},
                               .files = files});
        QCOMPARE(at(u"src/main.go"_s), u"Flags");
    }

    void atAFileThatTheTextNames()
    {
        TempStore temp;
        const auto add = [&](const QString &title, const QString &body, const QString &project = u"shop"_s) {
            temp.add(Kind::Entry, {.project = project, .title = title, .body = body});
        };
        add(u"Ordering"_s, u"Workers rely on FIFO order, so keep the lock in src/queue.go."_s);
        add(u"Tidied"_s, u"Reformatted src/queue.go and src/main.go."_s);
        add(u"Longer paths"_s, u"Never edit vendor/src/queue.go or src/queue.go.tmpl."_s);
        add(u"Elsewhere"_s, u"Never edit src/queue.go."_s, u"blog"_s);
        add(u"中文"_s, u"不要手动修改src/gen.go文件"_s);
        const auto at = [&](const QString &path, const QStringList &former = {}) {
            return titlesOf(must(hints(temp).forFile({.text = path, .project = u"shop"_s, .formerPaths = former})));
        };
        QCOMPARE(at(u"src/queue.go"_s), u"Ordering");
        QCOMPARE(at(u"src/jobs.go"_s, {u"src/queue.go"_s}), u"Ordering");
        QCOMPARE(at(u"src/gen.go"_s), u"中文");
        for (const QString &path : {u"src/main.go"_s, u"queue.go"_s, u"\"*"_s, QString()})
            QCOMPARE(at(path), u"");
    }
};

DAYBOOK_TEST(HintsTest);

} // namespace daybook::test

#include "HintsTest.moc"
