#pragma once

#include "ui/statistics/Chart.h"

namespace daybook {

/// Upright bars for periods that follow one another, against an axis of round numbers.
class ColumnChart : public Chart
{
    Q_OBJECT

public:
    ColumnChart();

    QRectF areaOf(int mark) const override;
    QSize sizeHint() const override { return {400, 190}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    qint64 gridStep() const;
    qint64 axisTop() const;
    QRectF plot() const;
    void paintAxes(QPainter &painter) const;
};

} // namespace daybook
