#pragma once

#include "ui/theme/Icons.h"
#include "ui/theme/Shapes.h"

/// The parts that list delegates are drawn from. Those that return a number return the width they took.
namespace daybook::paint {

/// One elided line of plain text, centred vertically. `highlight` holds folded text to mark, as searches give it.
int line(QPainter &painter, const QRect &rect, const QString &text, theme::Text style, const QColor &color,
         const QStringList &highlight = {});
/// The same against the right edge, for a time or a count.
int lineAtRight(QPainter &painter, const QRect &rect, const QString &text, theme::Text style, const QColor &color);
int lineHeight(theme::Text style);

/// A project's dot at the left of `rect`.
int projectDot(QPainter &painter, const QRect &rect, const QString &project);
/// Tags as chips from the left of `rect`, ending in "+3" if not all fit.
int chips(QPainter &painter, const QRect &rect, const QStringList &tags, const QStringList &highlight = {});
/// An icon against the right edge of `rect`.
int iconAtRight(QPainter &painter, const QRect &rect, Icon icon, const QColor &color);

} // namespace daybook::paint
