#include "ui/widgets/ElidedLabel.h"

#include "ui/widgets/Controls.h"

#include <QPainter>

namespace daybook {

ElidedLabel::ElidedLabel(theme::Text style, QWidget *parent) : QLabel(parent)
{
    controls::prepareLabel(this, style);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, fontMetrics().height()};
}

void ElidedLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    painter.drawText(contentsRect(), int(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1));
}

} // namespace daybook
