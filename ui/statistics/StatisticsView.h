#pragma once

#include "ui/statistics/StatisticsRequests.h"
#include "ui/view/View.h"

class QLabel;
class QStackedLayout;
class QToolButton;

namespace daybook {

class ElidedLabel;
class HeatMap;
class Segments;

/// Headline figures and charts. Choosing a mark of any chart asks for the journal, filtered to it.
class StatisticsView : public View
{
    Q_OBJECT

public:
    explicit StatisticsView(AsyncStore &store, QWidget *parent = nullptr);

    QVariantMap saveState() const override;
    void restoreState(const QVariantMap &state) override;

protected:
    void reload() override;

private:
    struct Figure
    {
        QLabel *value = nullptr;
        ElidedLabel *remark = nullptr;
    };

    QWidget *buildDashboard();
    QWidget *buildFigure(Figure &figure, const QString &caption, const char *name);
    void showFigures(const Totals &totals, const series::PerDay &perDay);
    void present(const statisticsrequests::Dashboard &loaded);

    Figure m_entries;
    Figure m_recent;
    Figure m_streak;
    Figure m_memories;
    QLabel *m_yearTitle;
    QToolButton *m_earlier;
    QToolButton *m_later;
    HeatMap *m_heatMap;
    Segments *m_period;
    Chart *m_overTime;
    Chart *m_projects;
    Chart *m_tags;
    QStackedLayout *m_pages;

    int m_yearsBack = 0; ///< Zero is the past twelve months, and one the last calendar year.
    LatestRequest m_loading;
};

} // namespace daybook
