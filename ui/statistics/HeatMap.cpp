#include "ui/statistics/HeatMap.h"

#include "ui/widgets/Painting.h"

namespace daybook {
namespace {

constexpr int HeatLevels = 4;
constexpr int WeekdayAxisWidth = 34;
constexpr int MonthAxisHeight = 20;
constexpr int HeatLegendHeight = 26;

QColor heatColor(int level)
{
    constexpr std::array<qreal, HeatLevels + 1> strengths{0, 0.3, 0.52, 0.76, 1};
    return theme::mix(theme::colors().fill, theme::colors().accent, strengths.at(level));
}

} // namespace

HeatMap::HeatMap() : Chart(tr("Entries on each day of a year"), "heatMap") {}

void HeatMap::setDays(QDate first, QList<Mark> days)
{
    // The scale ends at the 90th percentile, so that one import does not make every other day look idle.
    std::vector<qint64> counts;
    for (const Mark &day : std::as_const(days)) {
        if (day.count > 0)
            counts.push_back(day.count);
    }
    std::ranges::sort(counts);
    m_busyCount = std::max<qint64>(2, counts.empty() ? 0 : counts[counts.size() * 9 / 10]);
    m_first = first;
    setMarks(std::move(days));
}

qreal HeatMap::cellSize() const
{
    const qsizetype weeks = (m_first.dayOfWeek() - 1 + marks().size() + 6) / 7;
    return qreal(width() - WeekdayAxisWidth) / qreal(std::max<qsizetype>(53, weeks));
}

int HeatMap::levelOf(qint64 count) const
{
    return int(std::min<qint64>(HeatLevels, (count * HeatLevels + m_busyCount - 1) / m_busyCount));
}

QRectF HeatMap::areaOf(int mark) const
{
    const auto [week, weekday] = std::div(mark + m_first.dayOfWeek() - 1, 7);
    const qreal size = cellSize();
    return {WeekdayAxisWidth + week * size, MonthAxisHeight + weekday * size, size, size};
}

QSize HeatMap::sizeHint() const
{
    return {400, MonthAxisHeight + qCeil(7 * cellSize()) + HeatLegendHeight};
}

void HeatMap::resizeEvent(QResizeEvent * /*event*/)
{
    updateGeometry();
}

void HeatMap::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintAxes(painter);
    paintLegend(painter);
    const qreal gap = cellSize() / 11;
    for (int mark = 0; mark < marks().size(); ++mark) {
        paint::roundedRect(painter, areaOf(mark).adjusted(gap, gap, -gap, -gap),
                           heatColor(levelOf(marks()[mark].count)), cellSize() / 5,
                           mark == activeMark() ? theme::colors().text : QColor(Qt::transparent));
    }
}

void HeatMap::paintAxes(QPainter &painter) const
{
    painter.setFont(theme::font(theme::Text::Secondary));
    painter.setPen(theme::colors().secondary);
    for (const int weekday : {Qt::Monday, Qt::Wednesday, Qt::Friday}) {
        const QRectF row(0, MonthAxisHeight + (weekday - 1) * cellSize(), WeekdayAxisWidth, cellSize());
        painter.drawText(row, Qt::AlignVCenter | Qt::TextDontClip, locale().dayName(weekday, QLocale::ShortFormat));
    }
    for (int mark = 0; mark < marks().size(); ++mark) {
        const QString &label = marks()[mark].label;
        if (label.isEmpty())
            continue;
        const qreal left =
            std::min<qreal>(areaOf(mark).left(), width() - painter.fontMetrics().horizontalAdvance(label));
        painter.drawText(QRectF(left, 0, 0, MonthAxisHeight), Qt::AlignTop | Qt::TextDontClip, label);
    }
}

void HeatMap::paintLegend(QPainter &painter) const
{
    constexpr int swatch = 11;
    const QColor ink = theme::colors().secondary;
    QRect rest(0, height() - HeatLegendHeight + space::S, width(), HeatLegendHeight - space::S);
    rest.setRight(rest.right() - paint::lineAtRight(painter, rest, tr("More"), theme::Text::Secondary, ink)
                  - space::XS);
    for (int level = HeatLevels; level >= 0; --level) {
        const QRect cell(rest.right() - swatch, rest.center().y() - swatch / 2, swatch, swatch);
        paint::roundedRect(painter, cell, heatColor(level), 2.5);
        rest.setRight(cell.left() - 3);
    }
    paint::lineAtRight(painter, rest.adjusted(0, 0, -space::XS, 0), tr("Less"), theme::Text::Secondary, ink);
}

} // namespace daybook
