#include "ui/statistics/StatisticsView.h"

#include "ui/statistics/ColumnChart.h"
#include "ui/statistics/HeatMap.h"
#include "ui/statistics/RankChart.h"
#include "ui/widgets/ElidedLabel.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/PageParts.h"
#include "ui/widgets/Segments.h"
#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

#include <QStackedLayout>

namespace daybook {
namespace {

enum StatisticsPage { StatisticsLoading, StatisticsEmpty, StatisticsDashboard };

QWidget *chartCard(QLabel *title, Chart *chart, const QList<QWidget *> &tools = {})
{
    QFrame *card = controls::card();
    QHBoxLayout *heading = controls::row(nullptr, 0, space::XS);
    heading->addWidget(title, 1);
    for (QWidget *tool : tools)
        heading->addWidget(tool);
    QVBoxLayout *layout = controls::column(card, space::L, space::M);
    layout->addLayout(heading);
    layout->addWidget(chart);
    layout->addStretch();
    return card;
}

} // namespace

StatisticsView::StatisticsView(AsyncStore &store, QWidget *parent)
    : View(store, parent),
      m_yearTitle(controls::label({}, theme::Text::Heading)),
      m_earlier(controls::iconButton(Icon::ChevronLeft, tr("Earlier year"), "earlierYear")),
      m_later(controls::iconButton(Icon::ChevronRight, tr("Later year"), "laterYear")),
      m_heatMap(new HeatMap),
      m_period(new Segments({tr("Days"), tr("Weeks"), tr("Months"), tr("Years")}, tr("Period of a bar"), "period")),
      m_overTime(new ColumnChart),
      m_projects(new RankChart(tr("Entries by project"), "byProject", tr("No entry has a project yet."))),
      m_tags(new RankChart(tr("Top tags"), "topTags", tr("No entry has a tag yet."))),
      m_pages(new QStackedLayout(this))
{
    m_yearTitle->setObjectName(u"yearTitle"_s);
    m_period->setCurrent(int(series::Period::Week));

    m_pages->addWidget(new QWidget);
    m_pages->addWidget(
        new EmptyState(Icon::Statistics, tr("Nothing to count yet"),
                       tr("Once the journal has entries, this page shows when you worked, and on what.")));
    m_pages->addWidget(page::scrolling(buildDashboard(), 1080, tr("Statistics")));

    for (const Chart *chart : findChildren<Chart *>())
        connect(chart, &Chart::chosen, this, &View::journalRequested);
    connect(m_period, &Segments::currentChanged, this, &StatisticsView::reload);
    connect(m_earlier, &QToolButton::clicked, this, [this] {
        ++m_yearsBack;
        reload();
    });
    connect(m_later, &QToolButton::clicked, this, [this] {
        m_yearsBack = std::max(0, m_yearsBack - 1);
        reload();
    });
}

QWidget *StatisticsView::buildDashboard()
{
    QHBoxLayout *figures = controls::row(nullptr, 0, space::M);
    figures->addWidget(buildFigure(m_entries, tr("Entries"), "entryCount"), 1);
    figures->addWidget(buildFigure(m_recent, tr("Last 7 days"), "recentCount"), 1);
    figures->addWidget(buildFigure(m_streak, tr("Streak"), "streak"), 1);
    figures->addWidget(buildFigure(m_memories, tr("Memories"), "memoryCount"), 1);

    const auto heading = [](const QString &text) { return controls::label(text, theme::Text::Heading); };
    QHBoxLayout *rankings = controls::row(nullptr, 0, space::M);
    rankings->addWidget(chartCard(heading(tr("By project")), m_projects), 1);
    rankings->addWidget(chartCard(heading(tr("Top tags")), m_tags), 1);

    auto *dashboard = new QWidget;
    QVBoxLayout *layout = controls::column(dashboard, space::XL, space::M);
    layout->setContentsMargins(space::XL, space::L, space::XL, space::XL);
    layout->addWidget(page::title(tr("Statistics")));
    layout->addSpacing(space::XS);
    layout->addLayout(figures);
    layout->addWidget(chartCard(m_yearTitle, m_heatMap, {m_earlier, m_later}));
    layout->addWidget(chartCard(heading(tr("Entries over time")), m_overTime, {m_period}));
    layout->addLayout(rankings);
    layout->addStretch(1);

    QWidget *previous = m_earlier;
    for (QWidget *next : QList<QWidget *>{m_later, m_heatMap} + m_period->findChildren<QWidget *>()
                             + QList<QWidget *>{m_overTime, m_projects, m_tags})
        setTabOrder(std::exchange(previous, next), next);
    return dashboard;
}

QWidget *StatisticsView::buildFigure(Figure &figure, const QString &caption, const char *name)
{
    figure = {controls::label({}, theme::Text::Figure), new ElidedLabel(theme::Text::Secondary)};
    figure.value->setObjectName(QLatin1StringView(name));
    figure.value->setAccessibleDescription(caption);

    QFrame *card = controls::card();
    QVBoxLayout *layout = controls::column(card, space::L, 2);
    layout->addWidget(controls::label(caption, theme::Text::Caption));
    layout->addWidget(figure.value);
    layout->addWidget(figure.remark);
    return card;
}

QVariantMap StatisticsView::saveState() const
{
    return {{u"period"_s, m_period->current()}};
}

void StatisticsView::restoreState(const QVariantMap &state)
{
    const QSignalBlocker quiet(m_period);
    m_period->setCurrent(state.value(u"period"_s, m_period->current()).toInt());
}

void StatisticsView::reload()
{
    store().run(m_loading, this, statisticsrequests::dashboard(m_yearsBack, series::Period(m_period->current())),
                [this](const statisticsrequests::Dashboard &loaded) { present(loaded); });
}

void StatisticsView::showFigures(const Totals &totals, const series::PerDay &perDay)
{
    const Clock &clock = store().clock();
    const QDate today = clock.today();
    const auto dayCount = [](qint64 count) { return wording::quantity(count, tr("%1 day"), tr("%1 days")); };

    m_entries.value->setText(locale().toString(totals.entries));
    m_entries.remark->setText(perDay.isEmpty() ? QString()
                                               : tr("since %1").arg(timelabels::shortDate(perDay.firstKey(), clock)));
    m_recent.value->setText(locale().toString(series::sum(perDay, today.addDays(-6), today)));
    m_recent.remark->setText(
        tr("%1 the week before").arg(locale().toString(series::sum(perDay, today.addDays(-13), today.addDays(-7)))));
    m_streak.value->setText(dayCount(series::currentStreak(perDay, today)));
    m_streak.remark->setText(tr("longest: %1").arg(dayCount(series::longestStreak(perDay))));
    m_memories.value->setText(locale().toString(totals.memories));
    m_memories.remark->setText(tr("and %1").arg(wording::quantity(totals.notes, tr("%1 note"), tr("%1 notes"))));
}

void StatisticsView::present(const statisticsrequests::Dashboard &loaded)
{
    const Totals &totals = loaded.totals;
    showFigures(totals, loaded.perDay);

    const qint64 inYear = series::sum(loaded.perDay, loaded.firstDay, loaded.firstDay.addDays(loaded.days.size() - 1));
    const QString entries = wording::quantity(inYear, tr("%1 entry"), tr("%1 entries"));
    m_yearTitle->setText(m_yearsBack == 0 ? tr("%1 in the past year").arg(entries)
                                          : tr("%1 in %2").arg(entries, QString::number(loaded.firstDay.year())));
    m_earlier->setEnabled(!loaded.perDay.isEmpty() && loaded.perDay.firstKey() < loaded.firstDay);
    m_later->setEnabled(m_yearsBack > 0);

    m_heatMap->setDays(loaded.firstDay, loaded.days);
    m_overTime->setMarks(loaded.periods);
    m_projects->setMarks(series::projects(totals));
    m_tags->setMarks(series::tags(totals));
    m_pages->setCurrentIndex(totals.entries == 0 ? StatisticsEmpty : StatisticsDashboard);
}

} // namespace daybook
