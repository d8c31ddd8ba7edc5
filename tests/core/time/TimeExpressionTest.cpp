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
        rows("2024-01-01 to 2024-03-31", {"2024-01-01..2024-03-31", "2024-01 .. 2024-03"});
    }

    void reads()
    {
        QFETCH(QString, days);
        const FakeClock clock;
        QCOMPARE(describe(must(parseTimeExpression(QString::fromUtf8(QTest::currentDataTag()), clock)), clock), days);
    }

    void refusesWithExamples()
    {
        const FakeClock clock;
        for (const char *text : {"a while back", "2026-02-30", "", "..", "last", "last 0 days", "2024", "32 may 2024",
                                 "2024-03-01..2024-01-01", "2024年13月", "since", "yesterday evening",
                                 "since 2030-01-01", "last 9999 years", "9999 years ago"})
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
