#include "ui/statistics/ColumnChart.h"

#include "ui/widgets/Painting.h"

namespace daybook {
namespace {

constexpr int PeriodAxisHeight = 24;
constexpr qreal WidestColumn = 36;

} // namespace

ColumnChart::ColumnChart() : Chart(tr("Entries over time"), "entriesOverTime") {}

qint64 ColumnChart::gridStep() const
{
    constexpr int mostLines = 4;
    for (qint64 power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (factor * power * mostLines >= largestCount())
                return factor * power;
        }
    }
}

qint64 ColumnChart::axisTop() const
{
    const qint64 step = gridStep();
    return std::max<qint64>(1, (largestCount() + step - 1) / step) * step;
}

QRectF ColumnChart::plot() const
{
    const int digits = int(locale().toString(axisTop()).size());
    const int axis = std::max(34, digits * 8 + space::S);
    return QRectF(rect()).adjusted(axis, space::S, 0, -PeriodAxisHeight);
}

QRectF ColumnChart::areaOf(int mark) const
{
    const QRectF all = plot();
    const qreal slot = all.width() / qreal(marks().size());
    return {all.left() + mark * slot, all.top(), slot, all.height()};
}

void ColumnChart::paintEvent(QPaintEvent * /*event*/)
{
    if (marks().isEmpty())
        return;
    const theme::Colors &colors = theme::colors();
    QPainter painter(this);
    if (activeMark() >= 0)
        paint::roundedRect(painter, areaOf(activeMark()), colors.fill, space::XS);
    paintAxes(painter);

    painter.setClipRect(plot());
    for (int mark = 0; mark < marks().size(); ++mark) {
        if (marks()[mark].count == 0)
            continue;
        const QRectF area = areaOf(mark);
        const qreal breadth = std::min(WidestColumn, area.width() * 0.68);
        const qreal length = std::max(2.0, area.height() * qreal(marks()[mark].count) / qreal(axisTop()));
        const qreal radius = std::min<qreal>(space::XS, breadth / 3);
        // Its foot is clipped, so that only its top is round.
        const QRectF bar(area.center().x() - breadth / 2, area.bottom() - length, breadth, length + radius);
        paint::roundedRect(painter, bar, theme::mix(colors.surface, colors.accent, mark == activeMark() ? 1 : 0.82),
                           radius);
    }
}

void ColumnChart::paintAxes(QPainter &painter) const
{
    const QRectF all = plot();
    painter.setFont(theme::font(theme::Text::Secondary));
    painter.setPen(theme::colors().secondary);
    for (qint64 value = 0; value <= axisTop(); value += gridStep()) {
        const int y = qRound(all.bottom() - all.height() * qreal(value) / qreal(axisTop()));
        painter.fillRect(QRectF(all.left(), y, all.width(), 1),
                         value == 0 ? theme::colors().border : theme::colors().fill);
        painter.drawText(QRectF(0, y - 10, all.left() - space::S, 20), Qt::AlignRight | Qt::AlignVCenter,
                         locale().toString(value));
    }

    int widest = 0;
    for (const Mark &mark : marks())
        widest = std::max(widest, painter.fontMetrics().horizontalAdvance(mark.label));
    const int stride = std::max(1, qCeil((widest + space::L) / std::max(1.0, areaOf(0).width())));
    for (int mark = int(marks().size()) - 1; mark >= 0; mark -= stride) {
        const QString &label = marks()[mark].label;
        const qreal length = painter.fontMetrics().horizontalAdvance(label);
        const qreal left = std::min(areaOf(mark).center().x() - length / 2, width() - length);
        painter.drawText(QRectF(left, all.bottom(), length, PeriodAxisHeight), Qt::AlignCenter | Qt::TextDontClip,
                         label);
    }
}

} // namespace daybook
