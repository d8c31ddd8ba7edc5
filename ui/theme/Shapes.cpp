#include "ui/theme/Shapes.h"
#include "ui/theme/Icons.h"

namespace daybook::paint {

void roundedRect(QPainter &painter, const QRectF &rect, const QColor &fill, qreal radius, const QColor &outline)
{
    const bool isOutlined = outline.alpha() > 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(isOutlined ? QPen(outline) : QPen(Qt::NoPen));
    painter.drawRoundedRect(isOutlined ? rect.adjusted(0.5, 0.5, -0.5, -0.5) : rect, radius, radius);
    painter.restore();
}

void tickBox(QPainter &painter, const QRectF &rect, bool isTicked)
{
    const theme::Colors &c = theme::colors();
    QRect box(0, 0, space::IconSize, space::IconSize);
    box.moveCenter(rect.center().toPoint());
    roundedRect(painter, box, isTicked ? c.accent : c.surface, space::XS + 0.5,
                isTicked ? c.accent : theme::mix(c.border, c.secondary, 0.6));
    if (isTicked)
        theme::paintIcon(painter, box.adjusted(2, 2, -2, -2), Icon::Check, c.onAccent);
}

void rowBackground(QPainter &painter, const QStyleOption &option, const QRect &rect)
{
    const theme::Colors &c = theme::colors();
    QColor fill = Qt::transparent;
    if (option.state.testFlag(QStyle::State_Selected))
        fill = c.selection;
    else if (option.state.testFlag(QStyle::State_MouseOver))
        fill = c.hover;
    const bool showsFocus = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    roundedRect(painter, rect, fill, space::Radius,
                showsFocus ? theme::mix(c.selection, c.accent, 0.5) : QColor(Qt::transparent));
}

} // namespace daybook::paint
