#pragma once

#include "ui/theme/Theme.h"

#include <QPainter>
#include <QStyleOption>

/// The shapes that both the style and list delegates draw.
namespace daybook::paint {

void roundedRect(QPainter &painter, const QRectF &rect, const QColor &fill, qreal radius = space::Radius,
                 const QColor &outline = Qt::transparent);

/// A box to tick, in the middle of `rect`.
void tickBox(QPainter &painter, const QRectF &rect, bool isTicked);
/// A row's hover, selection and keyboard focus, as a rounded shape in `rect`.
void rowBackground(QPainter &painter, const QStyleOption &option, const QRect &rect);

} // namespace daybook::paint
