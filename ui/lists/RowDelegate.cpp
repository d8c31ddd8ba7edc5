#include "ui/lists/RowDelegate.h"

#include "ui/lists/RowList.h"
#include "ui/widgets/Painting.h"

#include <QHelpEvent>
#include <QTextLayout>
#include <QToolTip>

namespace daybook {
namespace {

constexpr int RowEmblemSize = 28;
constexpr int RowButtonSize = 26;
constexpr int RowSectionHeight = 32;
constexpr int MostTitleLines = 3;
constexpr int RowBoxWidth = space::IconSize + space::M;

int rowTitleHeight()
{
    return paint::lineHeight(theme::Text::Body) + 2;
}

void paintRowEmblem(QPainter &painter, const QRect &content, const Row &row)
{
    const QColor tint = row.isDimmed ? theme::colors().secondary : theme::colors().*row.tint;
    QRect emblem(0, 0, RowEmblemSize, RowEmblemSize);
    emblem.moveCenter({content.left() + RowEmblemSize / 2, content.center().y()});
    QColor fill = tint;
    fill.setAlphaF(0.14F);
    paint::roundedRect(painter, emblem, fill, RowEmblemSize / 2.0);
    const int inset = (RowEmblemSize - space::IconSize) / 2;
    theme::paintIcon(painter, emblem.adjusted(inset, inset, -inset, -inset), *row.icon, tint);
}

void paintWrappedTitle(QPainter &painter, QRect rect, const QString &text, int lines, const QColor &color)
{
    QTextLayout layout(text, theme::font(theme::Text::Body));
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    layout.beginLayout();
    for (int number = 1; number <= lines; ++number) {
        QTextLine line = layout.createLine();
        if (!line.isValid())
            break;
        line.setLineWidth(rect.width() - space::XS);
        const QString part = text.mid(line.textStart(), number == lines ? -1 : line.textLength());
        paint::line(painter, rect, part.trimmed(), theme::Text::Body, color);
        rect.translate(0, rect.height());
    }
    layout.endLayout();
}

void paintRowDetail(QPainter &painter, QRect rect, const Row &row)
{
    const theme::Colors &colors = theme::colors();
    const auto takeRight = [&](int width) { rect.setRight(rect.right() - width - space::XS); };
    if (!row.badge.isEmpty())
        takeRight(paint::lineAtRight(painter, rect, row.badge, theme::Text::Secondary, colors.warning) + space::XS);
    if (row.isNew) {
        const QRectF dot(rect.right() - space::S, rect.center().y() - 3, space::S, space::S);
        paint::roundedRect(painter, dot, colors.accent, space::XS);
        takeRight(space::M);
    }
    if (row.isPrivate)
        takeRight(paint::iconAtRight(painter, rect, Icon::Lock, colors.secondary));
    if (row.isPinned)
        takeRight(paint::iconAtRight(painter, rect, Icon::Pin, colors.accent));

    if (row.isConfirmed)
        takeRight(paint::iconAtRight(painter, rect, Icon::Check, colors.accent));
    QString detail = row.detail;
    if (!row.project.isEmpty()) {
        rect.setLeft(rect.left() + paint::projectDot(painter, rect, row.project) + 6);
        const QRect half(rect.topLeft(), QSize(rect.width() / 2, rect.height()));
        rect.setLeft(rect.left() + paint::line(painter, half, row.project, theme::Text::Secondary, colors.secondary));
        rect.setLeft(rect.left() + space::XS);
        if (!detail.isEmpty())
            detail.prepend(u"· "_s);
    }
    paint::line(painter, rect, detail, theme::Text::Secondary, colors.secondary);
}

} // namespace

RowDelegate::RowDelegate(RowList &list) : QStyledItemDelegate(&list), m_list(list) {}

int RowDelegate::sectionHeight(const QModelIndex &index) const
{
    const QString &section = m_list.rows().at(index.row()).section;
    const bool isFirst = index.row() == 0 || m_list.rows().at(index.row() - 1).section != section;
    return isFirst && !section.isEmpty() ? RowSectionHeight : 0;
}

int RowDelegate::titleLines(const Row &row) const
{
    if (!m_areCards)
        return 1;
    if (const qreal size = m_list.font().pointSizeF(); std::exchange(m_measuredSize, size) != size) {
        m_advances.clear();
        m_titleWidths.clear();
    }
    qreal &estimate = m_titleWidths[row.title];
    if (estimate == 0) {
        const QFontMetricsF metrics(theme::font(theme::Text::Body));
        for (const QChar character : row.title) {
            qreal &advance = m_advances[character];
            if (advance == 0)
                advance = character.isSurrogate() ? metrics.height() / 2 : metrics.horizontalAdvance(character);
            estimate += advance;
        }
    }
    const int width = qCeil(estimate) + space::XS;
    const int room =
        std::max(100, m_list.viewport()->width() - 2 * (space::S + space::M) - (row.isTicked ? RowBoxWidth : 0));
    constexpr int lostToWrapping = 50;
    return width < room ? 1 : std::min(MostTitleLines, 1 + width / (room - lostToWrapping));
}

QRect RowDelegate::shapeOf(const QModelIndex &index, const QRect &rect) const
{
    const int gap = m_areCards ? space::XS : 1;
    return rect.adjusted(space::S, sectionHeight(index) + gap, -space::S, -gap);
}

QRect RowDelegate::buttonRect(const QRect &shape, qsizetype button) const
{
    const int left = shape.right() - space::XS - int(m_buttons.size() - button) * RowButtonSize;
    return {left, shape.bottom() - RowButtonSize - 3, RowButtonSize, RowButtonSize};
}

QAction *RowDelegate::buttonAt(const QModelIndex &index, const QRect &rect, QPoint position) const
{
    for (qsizetype button = 0; index.isValid() && button < m_buttons.size(); ++button) {
        if (buttonRect(shapeOf(index, rect), button).contains(position))
            return m_buttons[button];
    }
    return nullptr;
}

bool RowDelegate::isOnBox(const QModelIndex &index, const QRect &rect, QPoint position) const
{
    return index.isValid() && m_list.rows().at(index.row()).isTicked
           && position.x() < shapeOf(index, rect).left() + space::S + RowBoxWidth;
}

int RowDelegate::paintButtons(QPainter &painter, const QRect &shape) const
{
    const QPoint pointer = m_list.viewport()->mapFromGlobal(QCursor::pos());
    for (qsizetype button = 0; button < m_buttons.size(); ++button) {
        const QRect rect = buttonRect(shape, button);
        if (rect.contains(pointer))
            paint::roundedRect(painter, rect, theme::colors().border);
        m_buttons[button]->icon().paint(&painter, rect.adjusted(5, 5, -5, -5));
    }
    return int(m_buttons.size()) * RowButtonSize;
}

void RowDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Row &row = m_list.rows().at(index.row());
    const theme::Colors &colors = theme::colors();
    const QRect shape = shapeOf(index, option.rect);
    if (sectionHeight(index) > 0) {
        const QRect caption(shape.left() + space::M, option.rect.top() + space::S, shape.width() - 2 * space::M,
                            RowSectionHeight - space::S);
        paint::line(*painter, caption, row.section, theme::Text::Caption, colors.secondary);
    }
    if (m_areCards)
        paint::roundedRect(*painter, shape, colors.surface, space::Radius, colors.border);
    paint::rowBackground(*painter, option, m_areCards ? shape.adjusted(1, 1, -1, -1) : shape);

    const int padding = m_areCards ? space::M : space::S;
    QRect content = shape.adjusted(space::M, padding, -space::M, -space::S);
    if (row.isTicked) {
        paint::tickBox(*painter, QRect(content.topLeft(), QSize(space::IconSize, rowTitleHeight())), *row.isTicked);
        content.setLeft(content.left() + RowBoxWidth);
    } else if (row.icon) {
        paintRowEmblem(*painter, content, row);
        content.setLeft(content.left() + RowEmblemSize + space::M);
    }

    QRect title(content.topLeft(), QSize(content.width(), rowTitleHeight()));
    if (!row.time.isEmpty()) {
        const int width = paint::lineAtRight(*painter, title, row.time, theme::Text::Secondary, colors.secondary);
        title.setRight(title.right() - width - space::S);
    }
    const QColor ink = row.isDimmed ? colors.secondary : colors.text;
    if (m_areCards)
        paintWrappedTitle(*painter, title, row.title, titleLines(row), ink);
    else
        paint::line(*painter, title, row.title, theme::Text::Strong, ink);

    QRect detail = content;
    detail.setTop(content.bottom() + 1 - paint::lineHeight(theme::Text::Secondary));
    if (option.state & QStyle::State_MouseOver)
        detail.setRight(detail.right() - paintButtons(*painter, shape));
    paintRowDetail(*painter, detail, row);
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const
{
    const int title = titleLines(m_list.rows().at(index.row())) * rowTitleHeight();
    const int around = m_areCards ? 3 * space::XS + space::M + space::S + 2 : 2 * space::S + 3;
    return {1, sectionHeight(index) + title + paint::lineHeight(theme::Text::Secondary) + around};
}

bool RowDelegate::helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                            const QModelIndex &index)
{
    const QAction *button = buttonAt(index, option.rect, event->pos());
    if (!button)
        return QStyledItemDelegate::helpEvent(event, view, option, index);
    QToolTip::showText(event->globalPos(), button->toolTip(), view);
    return true;
}

} // namespace daybook
