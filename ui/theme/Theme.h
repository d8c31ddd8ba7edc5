#pragma once

#include "core/base/Strings.h"

#include <QColor>
#include <QFont>
#include <QPalette>

/// The spacing scale, in device-independent pixels.
namespace daybook::space {

constexpr int XS = 4;
constexpr int S = 8;
constexpr int M = 12;
constexpr int L = 16;
constexpr int XL = 24;
constexpr int Radius = 6;
constexpr int IconSize = 16;

} // namespace daybook::space

/// The look of every window. Standard widgets get it from the application's style and palette, so use no style sheets.
/// Custom painting asks for colors() each time it paints, and so follows a change of theme.
namespace daybook::theme {

enum class Mode { System, Light, Dark };

struct Colors
{
    QColor background;
    QColor sidebar;
    QColor surface; ///< Fields, cards and menus.
    QColor fill;    ///< Chips, code, and the empty cells of a chart.
    QColor border;
    QColor hover;
    QColor selection; ///< Behind a selected row, whose text keeps its colours.
    QColor text;
    QColor secondary;
    QColor accent;
    QColor onAccent;
    QColor match; ///< Behind text that a search found.
    QColor success;
    QColor warning;
    QColor danger;
};

/// Where the palette has Colors::danger, so that a label in that colour follows a change of theme.
constexpr QPalette::ColorRole DangerRole = QPalette::BrightText;

enum class Text {
    Body,
    Strong,    ///< A row's title.
    Secondary, ///< Smaller and quiet.
    Caption,   ///< A section's name, in small capitals.
    Heading,   ///< A card's title.
    Title,     ///< A page's or a record's title.
    Figure,    ///< A headline number.
    Code,
};

/// Sets the application's style, palette and font. Call it again to switch.
void apply(Mode mode);

/// Scales all text, in the widgets that exist too.
void setZoom(int percent);
bool isDark();
const Colors &colors();
QFont font(Text text);

/// The colour that assignProjectColors() gave it, or else one that follows from its name. No project is grey.
QColor projectColor(const QString &project);

/// `amount` of `top` over `bottom`, from 0 to 1.
QColor mix(const QColor &bottom, const QColor &top, qreal amount);

} // namespace daybook::theme
