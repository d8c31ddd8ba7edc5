#pragma once

#include "ui/statistics/Chart.h"

namespace daybook {

/// A year of days, a week to a column from Monday down, each as dark as it was busy.
class HeatMap : public Chart
{
    Q_OBJECT

public:
    HeatMap();

    /// One mark for each day from `first` on.
    void setDays(QDate first, QList<Mark> days);

    QRectF areaOf(int mark) const override;
    QSize sizeHint() const override;

protected:
    QPoint arrowSteps() const override { return {7, 1}; }
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    qreal cellSize() const;
    int levelOf(qint64 count) const;
    void paintAxes(QPainter &painter) const;
    void paintLegend(QPainter &painter) const;

    QDate m_first;
    qint64 m_busyCount = 1;
};

} // namespace daybook
