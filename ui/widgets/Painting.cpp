#include "ui/widgets/Painting.h"

#include "core/base/Folding.h"
#include "core/base/Text.h"

#include <QApplication>
#include <QTextLayout>

#include <map>

namespace daybook::paint {

int line(QPainter &painter, const QRect &rect, const QString &text, theme::Text style, const QColor &color,
         const QStringList &highlight)
{
    if (rect.width() <= 0 || text.isEmpty())
        return 0;
    const QFont font = theme::font(style);
    const QFontMetrics metrics(font);
    // Shaping is the costly part, so text that cannot fit is dropped before it.
    const QString shown =
        metrics.elidedText(oneLine(shortened(text, 2'000), rect.width() / 3 + 2), Qt::ElideRight, rect.width());

    QTextLayout layout(shown, font, painter.device());
    layout.beginLayout();
    const QTextLine first = layout.createLine();
    layout.endLayout();
    if (!first.isValid())
        return 0;

    // The baseline is the font's own, so that a fall-back font for Chinese or emoji does not move the line.
    const int top = rect.top() + (rect.height() - metrics.height()) / 2;
    if (!highlight.isEmpty()) {
        for (const Span &span : matchSpans(shown, highlight)) {
            const qreal from = first.cursorToX(int(span.start));
            const qreal to = first.cursorToX(int(span.start + span.length));
            roundedRect(painter,
                        QRectF(rect.left() + std::min(from, to) - 1, top, std::abs(to - from) + 2, metrics.height()),
                        theme::colors().match, 3);
        }
    }
    const QPen pen = painter.pen();
    painter.setPen(color);
    first.draw(&painter, QPointF(rect.left(), top + metrics.ascent() - first.ascent()));
    painter.setPen(pen);
    return qCeil(first.naturalTextWidth());
}

int lineAtRight(QPainter &painter, const QRect &rect, const QString &text, theme::Text style, const QColor &color)
{
    const int width = std::min(rect.width(), QFontMetrics(theme::font(style)).horizontalAdvance(text) + 2);
    line(painter, rect.adjusted(rect.width() - width, 0, 0, 0), text, style, color);
    return width;
}

int lineHeight(theme::Text style)
{
    // Lists ask for every row.
    static std::map<std::pair<theme::Text, qreal>, int> known;
    int &height = known[{style, QApplication::font().pointSizeF()}];
    if (height == 0)
        height = QFontMetrics(theme::font(style)).height();
    return height;
}

int projectDot(QPainter &painter, const QRect &rect, const QString &project)
{
    roundedRect(painter, QRectF(rect.left(), rect.top() + (rect.height() - space::S) / 2.0, space::S, space::S),
                theme::projectColor(project), space::XS);
    return space::S;
}

int chips(QPainter &painter, const QRect &rect, const QStringList &tags, const QStringList &highlight)
{
    constexpr int Padding = 6;
    constexpr int RoomForRest = 26;
    constexpr int Widest = 160;
    const theme::Colors &c = theme::colors();
    const QFontMetrics metrics(theme::font(theme::Text::Secondary));
    const int height = std::min(rect.height(), metrics.height() + 3);
    QColor fill = c.secondary;
    fill.setAlphaF(0.13F);

    int left = rect.left();
    for (qsizetype i = 0; i < tags.size(); ++i) {
        const int width = std::min(Widest, metrics.horizontalAdvance(tags[i]) + 2 * Padding + 1);
        const QRect chip(left, rect.top() + (rect.height() - height) / 2, width, height);
        if (chip.right() + (i + 1 < tags.size() ? RoomForRest : 0) > rect.right()) {
            left += line(painter, QRect(QPoint(left, rect.top()), rect.bottomRight()), u"+%1"_s.arg(tags.size() - i),
                         theme::Text::Secondary, c.secondary);
            break;
        }
        roundedRect(painter, chip, fill, space::XS + 1);
        line(painter, chip.adjusted(Padding, 0, 1 - Padding, 0), tags[i], theme::Text::Secondary, c.secondary,
             highlight);
        left += width + space::XS;
    }
    return left - rect.left();
}

int iconAtRight(QPainter &painter, const QRect &rect, Icon icon, const QColor &color)
{
    constexpr int Side = 14;
    theme::paintIcon(painter, rect.adjusted(rect.width() - Side, 0, 0, 0), icon, color);
    return Side;
}

} // namespace daybook::paint
