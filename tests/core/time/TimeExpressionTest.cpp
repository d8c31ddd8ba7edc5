#include "core/time/TimeExpression.h"
#include "core/time/TimeText.h"
#include "tests/support/TempStore.h"

namespace daybook::test {

class TimeExpressionTest : public QObject
{
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("days");
        const auto rows = [](const char *days, std::initializer_list<const char *> expressions) {
            for (const char *expression : expressions)
                QTest::newRow(expression) << QString::fromLatin1(days);
        };
        // The clock says Friday 25 December 2026.
        rows("2026-12-25", {"today", " Today ", "今天", "今日", "since friday"});
        rows("2026-12-24", {"yesterday", "昨天", "昨日", "last thursday", "1 day ago"});
        rows("2026-12-21 to 2026-12-27", {"this week", "current week", "本周"});
        rows("2026-12-01 to 2026-12-31", {"this month", "current month", "december"});
        rows("2026-01-01 to 2026-12-31", {"this year", "current year"});
        rows("2026-12-14 to 2026-12-20", {"last week", "上周", "先週"});
        rows("2026-11-01 to 2026-11-30", {"last month", "上月", "上个月", "先月"});
        rows("2025-01-01 to 2025-12-31", {"last year", "去年"});
        rows("2026-12-22 to 2026-12-25", {"last 3 days", "最近3天", "past three days"});
        rows("2026-12-11 to 2026-12-25", {"last 2 weeks"});
        rows("2026-06-25 to 2026-12-25", {"last 6 months"});
        rows("2026-01-01 to 2026-01-31", {"january", "jan", "in January"});
        rows("2024-01-01 to 2024-01-31", {"january 2024", "jan 2024", "2024-01", "2024年1月"});
        rows("2024-01-15", {"2024-01-15", "15 January 2024", "January 15, 2024", "15th of jan 2024", "2024年1月15日"});
        rows("2025-12-31", {"31 december"});
        rows("2026-12-22", {"3 days ago"});
        rows("2026-12-18", {"last friday"});
        rows("2026-12-21 to 2026-12-25", {"since monday"});
        rows("2024-01-01 to 2024-03-31",
             {"2024-01-01..2024-03-31", "2024-01 .. 2024-03", "Q1 2024", "2024-Q1", "the first quarter of 2024",
              "january to march 2024", "from january 2024 to march", "between jan 2024 and mar 2024", "jan-mar 2024",
              "2024年1月到3月", "2024年第一季度", "2024年1月から3月まで"});
        rows("2026-12-18", {"last fri", "friday last week", "friday of last week", "上周五", "上个星期五",
                            "先週の金曜日", "fri 18 dec", "the 18th", "18.12.2026", "12/18/2026", "2026/12/18",
                            "12月18日", "the friday before 2026-12-20"});
        rows("2026-12-23", {"wednesday", "on wed", "this wednesday", "the day before yesterday", "a couple of days ago",
                            "周三", "两天前", "2日前", "一昨日"});
        rows("2026-12-18 to 2026-12-25",
             {"past week", "in the last week", "over the past 7 days", "7d", "最近一周", "過去7日間", "一周内"});
        rows("2026-12-07 to 2026-12-13", {"the week before last", "two weeks ago", "上上周", "先々週", "week 50",
                                          "2026-W50", "the week before last week"});
        rows("2026-12-19 to 2026-12-20", {"last weekend", "over the weekend", "上周末"});
        rows("2026-12-20 to 2026-12-23",
             {"a few days ago", "sunday to wednesday", "december 20-23", "20 to 23 december", "dec 20-23, 2026"});
        rows("2026-12-24 to 2026-12-25",
             {"today and yesterday", "yesterday until now", "from yesterday onwards", "昨日から", "last night"});
        rows("2026-07-01 to 2026-09-30", {"q3", "last quarter", "Q3 this year", "上季度", "july through september"});
        rows("2025-01-01 to 2025-12-31", {"2025", "in 2025", "a year ago", "2025年"});
        rows("2025-12-01 to 2025-12-31", {"last december", "december last year", "去年12月"});
        rows("2026-01-01 to 2026-06-30", {"h1", "first half of the year", "今年上半年"});
        rows("2026-01-01 to 2026-12-31", {"ytd", "year to date", "so far this year", "earlier this year"});
        rows("2026-03-01 to 2026-03-10", {"early march", "the beginning of march", "3月初"});
        rows("2026-11-24 to 2026-11-30", {"the last week of november", "last 7 days of last month"});
        rows("2026-03-01 to 2026-05-31", {"march to may"});
        rows("2025-11-01 to 2026-02-28", {"november to february 2026"});
        rows("before 2025-12-01",
             {"before december 2025", "until november 2025", "prior to 2025-12", "2025年12月之前"});
        rows("since 2026-01-01", {"after december 2025", "after last year"});
        rows("any time", {"all time", "ever"});
    }

    void reads()
    {
        QFETCH(QString, days);
        const FakeClock clock;
        QCOMPARE(describe(must(parseTimeExpression(QString::fromUtf8(QTest::currentDataTag()), clock)), clock), days);
    }

    void readsHours_data()
    {
        QTest::addColumn<QString>("hours");
        const auto rows = [](const char *hours, std::initializer_list<const char *> expressions) {
            for (const char *expression : expressions)
                QTest::newRow(expression) << QString::fromLatin1(hours);
        };
        // It is 18:00 in Tokyo.
        rows("25 00:00 to 25 12:00", {"this morning", "今朝", "今天上午"});
        rows("24 17:00 to 25 00:00", {"yesterday evening", "thursday evening", "昨天晚上"});
        rows("24 18:00 to 25 06:00", {"last night", "昨夜"});
        rows("24 15:00 to 24 16:00", {"yesterday at 3pm", "3:30 pm yesterday", "2026-12-24T15:10", "昨天下午3点"});
        rows("24 18:00 to 25 18:00", {"last 24 hours", "24h", "最近24小时"});
        rows("25 09:30 to 25 18:00", {"since 9:30am", "9:30 to 6pm"});
        rows("25 15:00 to 25 17:00", {"2 hours ago", "3pm-5pm"});
    }

    void readsHours()
    {
        FakeClock clock;
        clock.setZone("Asia/Tokyo");
        const TimeRange range = must(parseTimeExpression(QString::fromUtf8(QTest::currentDataTag()), clock));
        QTEST(localTime(range.start, clock).mid(8, 8) + u" to "_s + localTime(range.end, clock).mid(8, 8), "hours");
    }

    void refusesWithExamples()
    {
        const FakeClock clock;
        for (const char *text : {"a while back",
                                 "2026-02-30",
                                 "",
                                 "..",
                                 "last",
                                 "last 0 days",
                                 "8080",
                                 "03/04/2025",
                                 "friday 17 december",
                                 "fifth quarter",
                                 "week 60",
                                 "today and last year",
                                 "32 may 2024",
                                 "2024-03-01..2024-01-01",
                                 "2024年13月",
                                 "since",
                                 "before",
                                 "since 2030-01-01",
                                 "last 9999 years",
                                 "9999 years ago"})
            QVERIFY_FAILS(parseTimeExpression(QString::fromUtf8(text), clock), u"Examples: today");
    }

    void aMonthThatHasNotBegunIsLastYears()
    {
        FakeClock clock;
        clock.set(utc("2026-03-10 12:00:00"));
        QCOMPARE(describe(must(parseTimeExpression(u"april"_s, clock)), clock), u"2025-04-01 to 2025-04-30"_s);
    }

    void cutsDaysInTheUsersZone_data()
    {
        QTest::addColumn<QByteArray>("zone");
        QTest::addColumn<QByteArray>("now");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("end");
        const auto row = [](const char *name, const char *zone, const char *now, const char *start, const char *end) {
            QTest::newRow(name) << QByteArray(zone) << QByteArray(now) << QString(start) << QString(end);
        };
        row("Tokyo", "Asia/Tokyo", "2026-12-25 03:00", "2026-12-24 15:00:00", "2026-12-25 15:00:00");
        row("23 hours", "America/New_York", "2026-03-08 20:00", "2026-03-08 05:00:00", "2026-03-09 04:00:00");
        row("25 hours", "America/New_York", "2026-11-01 20:00", "2026-11-01 04:00:00", "2026-11-02 05:00:00");
        row("no midnight", "America/Sao_Paulo", "2018-11-04 15:00", "2018-11-04 03:00:00", "2018-11-05 02:00:00");
    }

    void cutsDaysInTheUsersZone()
    {
        QFETCH(QByteArray, zone);
        QFETCH(QByteArray, now);
        FakeClock clock;
        clock.setZone(zone);
        clock.set(utc(now));
        const TimeRange today = must(parseTimeExpression(u"today"_s, clock));
        QTEST(sqlTime(today.start), "start");
        QTEST(sqlTime(today.end), "end");
    }

    void findsAPhraseAmongWords_data()
    {
        QTest::addColumn<QString>("phrase");
        const auto row = [](const char *words, const char *phrase) { QTest::newRow(words) << QString(phrase); };
        row("login last month error", "last month");
        row("may crash", "");
        row("long march", "");
        row("dec counter", "");
        row("may", "may");
        row("crash in may", "in may");
        row("crash may 2024", "may 2024");
        row("august 5 outage", "august 5");
        row("october release", "october");
        row("kiln before december 2025", "before december 2025");
        row("kiln march to may", "march to may");
        row("kiln from january 2025 to april 2025 cracked", "from january 2025 to april 2025");
        row("notes from yesterday", "from yesterday");
        row("deploys since monday", "since monday");
        row("outage in q3", "in q3");
        row("this year may be hard", "this year");
        for (const char *words : {"this may fail", "never deploy on friday", "black friday sale", "last minute fix",
                                  "port 2024", "coffee in the morning", "all tests", "the first day", "second half",
                                  "2023-2024 budget", "q3 roadmap", "timeout of 5 minutes", "recently used",
                                  "go 2 days back", "the end may come", "next week", "backup at 3am"})
            row(words, "");
        row("on January 15, 2024 we shipped", "on January 15, 2024");
    }

    void findsAPhraseAmongWords()
    {
        const QStringList words = QString::fromUtf8(QTest::currentDataTag()).split(u' ');
        const auto found = findTimePhrase(words, FakeClock());
        QTEST(found ? words.mid(found->first, found->count).join(u' ') : QString(), "phrase");
    }

    void readsIsoTimes()
    {
        const auto read = [](QStringView text) {
            const auto time = parseIsoTime(text, QTimeZone("Europe/Berlin"));
            return time ? utcIsoTime(*time) : QString();
        };
        QCOMPARE(read(u"2026-07-01T12:00:00.407220"), u"2026-07-01T10:00:00.407220Z"_s);
        QCOMPARE(read(u"2026-07-01 12:00-03:30"), u"2026-07-01T15:30:00Z"_s);
        QCOMPARE(read(u"2026-01-01"), u"2025-12-31T23:00:00Z"_s);
        QCOMPARE(read(u"2026-03-29 02:30"), u"2026-03-29T01:30:00Z"_s);
        QCOMPARE(read(u"2026-03-29 12:00"), u"2026-03-29T10:00:00Z"_s);
        QCOMPARE(read(u"2026-07-01 25:00"), QString());
    }
};

DAYBOOK_TEST(TimeExpressionTest);

} // namespace daybook::test

#include "TimeExpressionTest.moc"
