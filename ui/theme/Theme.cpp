#include "ui/theme/Theme.h"

#include "core/platform/Display.h"
#include "core/platform/System.h"
#include "ui/theme/Style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPixmap>
#include <QStyleHints>
#include <QToolTip>
#include <QWidget>

namespace daybook::theme {
namespace {

const Colors &lightColors()
{
    static const Colors light{.background = 0xffffffU,
                              .sidebar = 0xf6f6f9U,
                              .surface = 0xffffffU,
                              .fill = 0xeeeef3U,
                              .border = 0xe0e0e8U,
                              .hover = 0xf1f1f6U,
                              .selection = 0xeae9fdU,
                              .text = 0x1d1d27U,
                              .secondary = 0x626275U,
                              .accent = 0x5650d8U,
                              .onAccent = 0xffffffU,
                              .match = 0xffe69aU,
                              .success = 0x187a48U,
                              .warning = 0x9a5b00U,
                              .danger = 0xc4303bU};
    return light;
}

const Colors &darkColors()
{
    static const Colors dark{.background = 0x1b1b22U,
                             .sidebar = 0x15151bU,
                             .surface = 0x23232cU,
                             .fill = 0x2d2d38U,
                             .border = 0x33333fU,
                             .hover = 0x25252fU,
                             .selection = 0x2e2c50U,
                             .text = 0xe9e9f0U,
                             .secondary = 0x9f9fb2U,
                             .accent = 0x9d98ffU,
                             .onAccent = 0x15132eU,
                             .match = 0x67521aU,
                             .success = 0x5fd196U,
                             .warning = 0xf0b357U,
                             .danger = 0xff8088U};
    return dark;
}

bool desktopIsDark()
{
    // Asked once, before our own palette hides the desktop's.
    static const bool hadDarkPalette = QApplication::palette().color(QPalette::Window).lightness() < 128;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    return display::prefersDark().value_or(hadDarkPalette);
}

QPalette paletteOf(const Colors &c)
{
    QPalette palette(c.text, c.surface, c.surface, c.border, c.border, c.text, c.onAccent, c.surface, c.background);
    palette.setColor(DangerRole, c.danger);
    palette.setColor(QPalette::AlternateBase, c.sidebar);
    palette.setColor(QPalette::ButtonText, c.text);
    palette.setColor(QPalette::PlaceholderText, c.secondary);
    palette.setColor(QPalette::Highlight, mix(c.background, c.accent, 0.3));
    palette.setColor(QPalette::HighlightedText, c.text);
    palette.setColor(QPalette::Link, c.accent);
    palette.setColor(QPalette::LinkVisited, c.accent);
    palette.setColor(QPalette::ToolTipBase, c.surface);
    palette.setColor(QPalette::ToolTipText, c.text);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::PlaceholderText})
        palette.setColor(QPalette::Disabled, role, mix(c.background, c.secondary, 0.6));
    return palette;
}

QString firstInstalled(const QStringList &families, const QString &otherwise)
{
    const auto found = std::ranges::find_if(families, QFontDatabase::hasFamily);
    return found == families.end() ? otherwise : *found;
}

/// A font that the desktop chose is kept. A name that stands for any font gives way to a good one.
QFont bodyFont()
{
    QFont font = QApplication::font();
    if (font.family() == u"Sans Serif" || font.family().startsWith(u"MS Shell Dlg")) {
        font.setFamilies(
            {firstInstalled(ThisSystem == System::Windows ? QStringList{u"Segoe UI"_s, u"Inter"_s, u"DejaVu Sans"_s}
                                                          : QStringList{u"Inter"_s},
                            font.family())});
        font.setPointSizeF(10);
        font.setHintingPreference(QFont::PreferVerticalHinting);
    }
    return font;
}

QFont resized(QFont font, qreal scale)
{
    // In points, because whole pixels would drift with each step of zooming.
    font.setPointSizeF(scale * (font.pointSizeF() > 0 ? font.pointSizeF() : font.pixelSize() * 0.75));
    return font;
}

QFont scaledFont(qreal scale, QFont::Weight weight)
{
    QFont font = resized(QApplication::font(), scale);
    font.setWeight(weight);
    return font;
}

} // namespace

void apply(Mode mode)
{
    static Mode applied;
    applied = mode;
    const bool darkDesktop = desktopIsDark();
    if (!qobject_cast<Style *>(QApplication::style())) {
        QApplication::setStyle(new Style);
        // On Wayland the system's font is made before there is a screen, and would measure text at another resolution.
        const QPixmap onScreen(1, 1);
        QApplication::setFont(QFont(bodyFont(), &onScreen));
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
        QObject::connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, qApp, [] { apply(applied); });
#endif
    }
    const QPalette palette =
        paletteOf(applied == Mode::Dark || (applied == Mode::System && darkDesktop) ? darkColors() : lightColors());
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

void setZoom(int percent)
{
    static int applied = 100;
    const qreal step = qreal(percent) / std::exchange(applied, percent);
    if (qFuzzyCompare(step, 1))
        return;
    QList<std::pair<QWidget *, QFont>> own;
    for (QWidget *widget : QApplication::allWidgets()) {
        if (widget->testAttribute(Qt::WA_SetFont))
            own.append({widget, widget->font()});
    }
    QApplication::setFont(resized(QApplication::font(), step));
    for (const auto &[widget, font] : std::as_const(own))
        widget->setFont(resized(font, step));
}

bool isDark()
{
    return QApplication::palette().color(QPalette::Window).lightness() < 128;
}

const Colors &colors()
{
    return isDark() ? darkColors() : lightColors();
}

QFont font(Text text)
{
    switch (text) {
    case Text::Body:
        break;
    case Text::Strong:
        return scaledFont(1, QFont::DemiBold);
    case Text::Secondary:
        return scaledFont(0.9, QFont::Normal);
    case Text::Caption: {
        QFont caption = scaledFont(0.82, QFont::DemiBold);
        caption.setCapitalization(QFont::AllUppercase);
        caption.setLetterSpacing(QFont::AbsoluteSpacing, 0.5);
        return caption;
    }
    case Text::Heading:
        return scaledFont(1.15, QFont::DemiBold);
    case Text::Title:
        return scaledFont(1.55, QFont::DemiBold);
    case Text::Figure:
        return scaledFont(2, QFont::DemiBold);
    case Text::Code: {
        QFont code = scaledFont(0.93, QFont::Normal);
        const QString usual = QFontDatabase::systemFont(QFontDatabase::FixedFont).family(); // On Windows, Courier New.
        code.setFamilies(
            {ThisSystem == System::Windows ? firstInstalled({u"Consolas"_s, u"DejaVu Sans Mono"_s}, usual) : usual});
        code.setFixedPitch(true);
        code.setStyleHint(QFont::Monospace, QFont::PreferNoShaping); // So `->` stays two characters.
        return code;
    }
    }
    return QApplication::font();
}

QColor mix(const QColor &bottom, const QColor &top, qreal amount)
{
    const auto blend = [amount](int from, int to) { return qRound(from + (to - from) * amount); };
    return {blend(bottom.red(), top.red()), blend(bottom.green(), top.green()), blend(bottom.blue(), top.blue())};
}

} // namespace daybook::theme
