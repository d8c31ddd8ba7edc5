#include "ui/widgets/FlowLayout.h"

#include "ui/theme/Theme.h"

namespace daybook {

FlowLayout::FlowLayout(QWidget *parent, int gap) : QLayout(parent), m_gap(gap)
{
    setContentsMargins({});
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

void FlowLayout::insertWidget(int index, QWidget *widget)
{
    addWidget(widget);
    m_items.move(m_items.size() - 1, index);
}

QLayoutItem *FlowLayout::takeAt(int index)
{
    return index >= 0 && index < count() ? m_items.takeAt(index) : nullptr;
}

QSize FlowLayout::minimumSize() const
{
    int height = 0;
    for (const QLayoutItem *item : m_items)
        height = std::max(height, item->sizeHint().height());
    return {0, height};
}

void FlowLayout::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect);
    const int spare = alignment().testFlag(Qt::AlignVCenter) ? std::max(0, rect.height() - arrange(rect, false)) : 0;
    arrange(rect.adjusted(0, spare / 2, 0, 0), true);
}

int FlowLayout::arrange(const QRect &rect, bool moves) const
{
    const int lineHeight = minimumSize().height();
    QPoint at;
    for (QLayoutItem *item : m_items) {
        if (item->isEmpty())
            continue;
        const bool expands = item->expandingDirections().testFlag(Qt::Horizontal);
        const int width = std::min(rect.width(), (expands ? item->minimumSize() : item->sizeHint()).width());
        if (at.x() > 0 && at.x() + width > rect.width())
            at = {0, at.y() + lineHeight + space::XS};
        if (moves)
            item->setGeometry({rect.topLeft() + at, QSize(expands ? rect.width() - at.x() : width, lineHeight)});
        at.rx() += width + m_gap;
    }
    return at.y() + lineHeight;
}

} // namespace daybook
