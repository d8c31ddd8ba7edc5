#include "ui/widgets/Chip.h"

#include "ui/widgets/Painting.h"

namespace daybook {
namespace {

constexpr int ChipCross = 20;

} // namespace

Chip::Chip(const QString &label, QWidget *parent) : QAbstractButton(parent), m_label(label)
{
    setObjectName(u"chip "_s + label);
    setAccessibleName(tr("Remove %1").arg(label));
    setFont(theme::font(theme::Text::Secondary));
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize Chip::sizeHint() const
{
    return {space::S + std::min(200, fontMetrics().horizontalAdvance(m_label) + 2) + ChipCross,
            fontMetrics().height() + space::S};
}

void Chip::paintEvent(QPaintEvent * /*event*/)
{
    const theme::Colors &c = theme::colors();
    QPainter painter(this);
    paint::roundedRect(painter, rect(), c.selection, space::Radius, hasFocus() ? c.accent : QColor(Qt::transparent));
    paint::line(painter, rect().adjusted(space::S, 0, -ChipCross, 0), m_label, theme::Text::Secondary, c.accent);
    theme::paintIcon(painter, rect().adjusted(width() - ChipCross + 3, 0, -5, 0), Icon::Close,
                     underMouse() ? c.text : theme::mix(c.selection, c.accent, 0.7));
}

bool Chip::hitButton(const QPoint &position) const
{
    return rect().adjusted(width() - ChipCross - space::XS, 0, 0, 0).contains(position);
}

} // namespace daybook
