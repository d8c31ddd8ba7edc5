#include "ui/statistics/RankChart.h"

#include "ui/widgets/Painting.h"

namespace daybook {
namespace {

constexpr int RankRowHeight = 28;

} // namespace

RankChart::RankChart(const QString &accessibleName, const char *name, QString hint)
    : Chart(accessibleName, name), m_hint(std::move(hint))
{
}

QRectF RankChart::areaOf(int mark) const
{
    return QRect(0, mark * RankRowHeight, width(), RankRowHeight);
}

QSize RankChart::sizeHint() const
{
    return {200, std::max(2, int(marks().size())) * RankRowHeight};
}

void RankChart::paintEvent(QPaintEvent * /*event*/)
{
    const theme::Colors &colors = theme::colors();
    QPainter painter(this);
    if (marks().isEmpty()) {
        painter.setPen(colors.secondary);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_hint);
        return;
    }

    const int nameWidth = width() * 2 / 5;
    const int countWidth = fontMetrics().horizontalAdvance(locale().toString(largestCount())) + space::M;
    for (int index = 0; index < marks().size(); ++index) {
        const Mark &mark = marks()[index];
        if (index == activeMark())
            paint::roundedRect(painter, areaOf(index), colors.hover);
        const QRect row = areaOf(index).toRect().adjusted(space::XS, 0, -space::XS, 0);
        paint::line(painter, {row.left(), row.top(), nameWidth - space::S, row.height()}, mark.label, theme::Text::Body,
                    colors.text);
        paint::lineAtRight(painter, row, locale().toString(mark.count), theme::Text::Secondary, colors.secondary);

        QRectF bar(row.left() + nameWidth, row.center().y() - 3, row.width() - nameWidth - countWidth, space::S);
        paint::roundedRect(painter, bar, colors.fill, space::XS);
        bar.setWidth(std::max<qreal>(space::S, bar.width() * qreal(mark.count) / qreal(largestCount())));
        const QColor color = mark.filter.project ? theme::projectColor(*mark.filter.project)
                                                 : theme::mix(colors.surface, colors.accent, 0.82);
        paint::roundedRect(painter, bar, color, space::XS);
    }
}

} // namespace daybook
