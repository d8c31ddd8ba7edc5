#include "ui/statistics/StatisticsView.h"
#include "tests/ui/pages/Gestures.h"

#include <QAccessible>

using namespace daybook;
using namespace daybook::test;

namespace {

struct StatisticsPage : UiStore
{
    StatisticsPage()
    {
        QObject::connect(&view, &View::journalRequested, &view, [this](const EntryFilter &filter) { asked += filter; });
    }

    void write(const char *time, const QString &project = {}, const QStringList &tags = {})
    {
        add(Kind::Entry,
            {.createdAt = utc(time), .project = project, .title = QString::fromLatin1(time), .tags = tags});
    }
    void open()
    {
        showActive(view, {1100, 1100});
        settle();
    }

    StatisticsView view{async};
    QList<EntryFilter> asked;
};

} // namespace

class StatisticsViewTest : public QObject
{
    Q_OBJECT

private slots:
    void screenReadersAreToldOfCharts()
    {
        StatisticsPage page;
        page.write("2025-06-01 10:00:00");
        page.open();
        const QList<Chart *> charts = page.view.findChildren<Chart *>();
        QVERIFY(!charts.isEmpty());
        for (Chart *chart : charts)
            QCOMPARE(QAccessible::queryAccessibleInterface(chart)->role(), QAccessible::Chart);
    }

    void showsTheHeadlineFigures()
    {
        StatisticsPage page;
        page.open();
        QVERIFY(!child(page.view, "heatMap")->isVisible());

        for (const char *time : {"2026-12-24 10:00:00", "2026-12-23 10:00:00", "2026-12-23 11:00:00",
                                 "2026-12-19 10:00:00", "2026-12-18 10:00:00", "2025-03-01 10:00:00"})
            page.write(time);
        page.add(Kind::Memory, {.title = u"people"_s});
        page.settle();
        QCOMPARE(labelText(page.view, "entryCount"), u"6"_s);
        QCOMPARE(labelText(page.view, "recentCount"), u"4"_s);
        QCOMPARE(labelText(page.view, "streak"), u"2 days"_s);
        QCOMPARE(labelText(page.view, "memoryCount"), u"1"_s);
        QCOMPARE(labelText(page.view, "yearTitle"), u"5 entries in the past year"_s);

        click(page.view, "earlierYear");
        page.settle();
        QCOMPARE(labelText(page.view, "yearTitle"), u"1 entry in 2025"_s);
        QVERIFY(!child(page.view, "earlierYear")->isEnabled());
    }

    void everyMarkOpensWhatItCounts()
    {
        StatisticsPage page;
        page.clock.setZone("America/New_York");
        page.write("2026-12-24 03:00:00", u"tidepool"_s, {u"C++"_s, u"tech debt"_s});
        page.write("2026-12-21 04:59:59", u"tidepool"_s, {u"c++"_s});
        page.write("2026-11-01 04:30:00", u"灯笼"_s);
        page.write("2026-11-02 04:30:00");
        page.write("2026-01-01 04:00:00");
        page.open();

        for (int period = 0; period < 4; ++period) {
            clickSegment(page.view, "period", period);
            page.settle();
            for (Chart *chart : page.view.findChildren<Chart *>()) {
                page.asked.clear();
                for (int mark = 0; mark < chart->marks().size(); ++mark) {
                    if (chart->marks()[mark].count == 0)
                        continue;
                    QTest::mouseClick(chart, Qt::LeftButton, {}, chart->areaOf(mark).center().toPoint());
                    const EntryPage found = must(Search(page.store, Caller::window()).entries(page.asked.last(), {}));
                    QCOMPARE(found.entries.size(), chart->marks()[mark].count);
                }
                QVERIFY2(page.asked.size() >= 2, qPrintable(chart->objectName()));
            }
        }
    }

    void cutsDaysInTheUsersZoneAndWorksByKeyboard()
    {
        StatisticsPage page;
        page.clock.setZone("Asia/Tokyo");
        page.clock.set(utc("2026-12-25 03:00:00"));
        page.write("2026-12-24 16:00:00");
        page.open();

        QWidget *heatMap = child(page.view, "heatMap");
        heatMap->setFocus(Qt::TabFocusReason);
        QCOMPARE(heatMap->accessibleDescription(), u"Friday, 25 December 2026: 1 entry"_s);
        QTest::keyClick(heatMap, Qt::Key_Return);
        QTest::keyClick(heatMap, Qt::Key_Left);
        QCOMPARE(heatMap->accessibleDescription(), u"Friday, 18 December 2026: 0 entries"_s);
        QTest::keyClick(heatMap, Qt::Key_Return);
        QCOMPARE(page.asked.size(), 1);
        QVERIFY(page.asked[0].range == (TimeRange{utc("2026-12-24 15:00:00"), utc("2026-12-25 15:00:00")}));
    }
};

DAYBOOK_TEST(StatisticsViewTest);
#include "StatisticsViewTest.moc"
