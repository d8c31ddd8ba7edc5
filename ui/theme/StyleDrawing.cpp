#include "ui/theme/Style.h"

#include "ui/theme/Shapes.h"

#include <QAbstractItemView>
#include <QPushButton>

namespace daybook::theme {
namespace {

bool has(const QStyleOption *option, QStyle::State flags)
{
    return option->state.testFlags(flags);
}

bool hasKeyboardFocus(const QStyleOption *option)
{
    return has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

QRect centredSquare(const QRect &rect, int side)
{
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, rect);
}

void drawGlyph(QPainter *painter, const QRect &rect, Icon which)
{
    paintIcon(*painter, centredSquare(rect, 14), which, colors().secondary);
}

QColor fieldOutline(const QStyleOption *option)
{
    const Colors &c = colors();
    if (has(option, QStyle::State_HasFocus))
        return c.accent;
    return mix(c.border, c.secondary, has(option, QStyle::State_MouseOver | QStyle::State_Enabled) ? 0.35 : 0.1);
}

Style::Emphasis emphasisOf(const QWidget *widget)
{
    const QVariant given = widget ? widget->property(Style::EmphasisProperty) : QVariant();
    if (given.isValid())
        return Style::Emphasis(given.toInt());
    const auto *button = qobject_cast<const QPushButton *>(widget);
    if (button && button->isFlat())
        return Style::Emphasis::Quiet;
    return button && button->isDefault() ? Style::Emphasis::Primary : Style::Emphasis::Normal;
}

void drawButton(const QStyleOption *option, QPainter *painter, Style::Emphasis emphasis)
{
    const Colors &c = colors();
    const bool isEnabled = has(option, QStyle::State_Enabled);
    const bool isHovered = isEnabled && has(option, QStyle::State_MouseOver);
    const qreal press = has(option, QStyle::State_Sunken) ? 0.12 : (isHovered ? 0.06 : 0);
    QColor fill = mix(c.surface, c.text, press);
    QColor outline = mix(c.border, c.secondary, 0.1);
    if (emphasis == Style::Emphasis::Primary && isEnabled) {
        fill = outline = mix(c.accent, c.text, 2 * press);
    } else if (emphasis == Style::Emphasis::Quiet) {
        fill = c.text;
        fill.setAlphaF(float(press));
        outline = Qt::transparent;
    }
    if (has(option, QStyle::State_On) && emphasis != Style::Emphasis::Primary)
        fill = mix(c.selection, c.text, press);
    if (hasKeyboardFocus(option))
        outline = emphasis == Style::Emphasis::Primary ? c.text : c.accent;
    paint::roundedRect(*painter, option->rect, fill, space::Radius, outline);
}

QColor buttonTextColor(Style::Emphasis emphasis)
{
    switch (emphasis) {
    case Style::Emphasis::Primary:
        return colors().onAccent;
    case Style::Emphasis::Danger:
        return colors().danger;
    case Style::Emphasis::Quiet:
        return colors().accent;
    case Style::Emphasis::Normal:
        break;
    }
    return colors().text;
}

void drawButtonLabel(const QStyleOptionButton &button, QPainter *painter, Style::Emphasis emphasis)
{
    const QColor color =
        has(&button, QStyle::State_Enabled) ? buttonTextColor(emphasis) : button.palette.color(QPalette::ButtonText);
    const int textWidth = button.fontMetrics.size(Qt::TextShowMnemonic, button.text).width();
    const int iconWidth = button.icon.isNull() ? 0 : space::IconSize + (button.text.isEmpty() ? 0 : 6);
    QRect rect = button.rect;
    if (button.features.testFlag(QStyleOptionButton::HasMenu))
        rect.setRight(rect.right() - space::M);
    rect.setLeft(rect.left() + std::max(0, (rect.width() - textWidth - iconWidth) / 2));
    if (!button.icon.isNull()) {
        QPixmap tinted = button.icon.pixmap({space::IconSize, space::IconSize}, painter->device()->devicePixelRatioF());
        QPainter tint(&tinted);
        tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
        tint.fillRect(tinted.rect(), color);
        tint.end();
        painter->drawPixmap(centredSquare({rect.topLeft(), QSize(space::IconSize, rect.height())}, space::IconSize),
                            tinted);
    }
    painter->save();
    painter->setPen(color);
    painter->drawText(rect.adjusted(iconWidth, 0, 0, 0), Qt::AlignVCenter | Qt::TextHideMnemonic, button.text);
    painter->restore();
}

void drawIndicator(const QStyleOption *option, QPainter *painter, bool isRound)
{
    const Colors &c = colors();
    const QRect box = centredSquare(option->rect, space::IconSize);
    const qreal radius = isRound ? 8 : 4;
    if (has(option, QStyle::State_Off) || !option->state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange)) {
        paint::roundedRect(*painter, box, c.surface, radius,
                           hasKeyboardFocus(option) ? c.accent : mix(c.border, c.secondary, 0.6));
        return;
    }
    const QColor fill = has(option, QStyle::State_Enabled) ? c.accent : mix(c.background, c.secondary, 0.5);
    paint::roundedRect(*painter, box, fill, radius, hasKeyboardFocus(option) ? c.text : fill);
    if (isRound)
        paint::roundedRect(*painter, centredSquare(box, 6), c.onAccent, 3);
    else if (has(option, QStyle::State_NoChange))
        painter->fillRect(box.adjusted(4, 7, -4, -7), c.onAccent);
    else
        paintIcon(*painter, centredSquare(box, 12), Icon::Check, c.onAccent);
}

void drawMenuItem(const QStyleOptionMenuItem &item, QPainter *painter)
{
    const Colors &c = colors();
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        painter->fillRect(item.rect.x(), item.rect.center().y(), item.rect.width(), 1, c.border);
        return;
    }
    const bool isEnabled = has(&item, QStyle::State_Enabled);
    if (isEnabled && has(&item, QStyle::State_Selected))
        paint::roundedRect(*painter, item.rect, c.selection, space::XS);

    const QRect mark = centredSquare({item.rect.topLeft(), QSize(32, item.rect.height())}, space::IconSize);
    if (item.checked)
        paintIcon(*painter, mark, Icon::Check, c.accent);
    else
        item.icon.paint(painter, mark, Qt::AlignCenter, isEnabled ? QIcon::Normal : QIcon::Disabled);
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu)
        drawGlyph(painter, item.rect.adjusted(item.rect.width() - space::XL, 0, 0, 0), Icon::ChevronRight);

    const QRect text = item.rect.adjusted(32, 0, -space::M, 0);
    const QColor faded = mix(c.surface, c.secondary, 0.65);
    painter->save();
    painter->setFont(item.font);
    painter->setPen(isEnabled ? c.text : faded);
    painter->drawText(text, Qt::AlignVCenter | Qt::TextHideMnemonic, item.text.section(u'\t', 0, 0));
    painter->setPen(isEnabled ? c.secondary : faded);
    painter->drawText(text, Qt::AlignVCenter | Qt::AlignRight, item.text.section(u'\t', 1));
    painter->restore();
}

void drawProgress(const QStyleOptionProgressBar &bar, QPainter *painter)
{
    const QRectF track(bar.rect.x(), bar.rect.center().y() - 2, bar.rect.width(), 6);
    paint::roundedRect(*painter, track, colors().fill, 3);
    const qreal share = qreal(qint64(bar.progress) - bar.minimum) / qreal(qint64(bar.maximum) - bar.minimum);
    if (share > 0)
        paint::roundedRect(*painter, track.adjusted(0, 0, (share - 1) * track.width(), 0), colors().accent, 3);
}

} // namespace

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    const Colors &c = colors();
    switch (element) {
    case PE_PanelButtonCommand:
        return drawButton(option, painter, emphasisOf(widget));
    case PE_PanelButtonTool:
        return drawButton(option, painter, has(option, State_AutoRaise) ? Emphasis::Quiet : Emphasis::Normal);
    case PE_PanelLineEdit:
        if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option); frame && frame->lineWidth > 0)
            paint::roundedRect(*painter, option->rect, c.surface, space::Radius, fieldOutline(option));
        else if (widget && widget->parentWidget() && qobject_cast<QAbstractItemView *>(widget->parent()->parent()))
            paint::roundedRect(*painter, option->rect, c.surface, space::XS, c.accent);
        return;
    case PE_Frame:
    case PE_FrameGroupBox:
    case PE_FrameTabWidget:
        return paint::roundedRect(*painter, option->rect, Qt::transparent, 0, c.border);
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        return paint::roundedRect(*painter, option->rect, c.surface, 0, mix(c.border, c.secondary, 0.2));
    case PE_FrameMenu:
    case PE_FrameFocusRect:
    case PE_FrameStatusBarItem:
    case PE_PanelItemViewRow:
    case PE_PanelScrollAreaCorner:
        return;
    case PE_PanelItemViewItem:
        if (const auto *item = qstyleoption_cast<const QStyleOptionViewItem *>(option)) {
            if (item->backgroundBrush.style() != Qt::NoBrush)
                painter->fillRect(option->rect, item->backgroundBrush);
            // The cells of a row join up into one shape.
            const auto place = item->viewItemPosition;
            const bool joinsLeft = place == QStyleOptionViewItem::Middle || place == QStyleOptionViewItem::End;
            const bool joinsRight = place == QStyleOptionViewItem::Middle || place == QStyleOptionViewItem::Beginning;
            painter->save();
            painter->setClipRect(option->rect, Qt::IntersectClip);
            paint::rowBackground(*painter, *option,
                                 option->rect.adjusted(joinsLeft ? -space::S : 0, 0, joinsRight ? space::S : 0, 0));
            painter->restore();
        }
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        return drawIndicator(option, painter, element == PE_IndicatorRadioButton);
    case PE_IndicatorBranch:
        if (has(option, State_Children))
            drawGlyph(painter, option->rect, has(option, State_Open) ? Icon::ChevronDown : Icon::ChevronRight);
        return;
    case PE_IndicatorArrowDown:
        return drawGlyph(painter, option->rect, Icon::ChevronDown);
    case PE_IndicatorItemViewItemDrop:
        if (option->rect.height() == 0)
            return painter->fillRect(option->rect.adjusted(0, -1, 0, 1), c.accent);
        return paint::roundedRect(*painter, option->rect, Qt::transparent, space::Radius, c.accent);
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    const Colors &c = colors();
    const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const auto *bar = qstyleoption_cast<const QStyleOptionProgressBar *>(option);
    if (element == CE_PushButtonLabel && button) {
        drawButtonLabel(*button, painter, emphasisOf(widget));
    } else if (element == CE_MenuItem && item) {
        drawMenuItem(*item, painter);
    } else if (element == CE_MenuBarItem && item) {
        painter->fillRect(option->rect, c.sidebar);
        if (has(option, State_Selected))
            paint::roundedRect(*painter, option->rect.adjusted(0, 2, 0, -2), c.fill, space::XS);
        drawItemText(painter, option->rect, Qt::AlignCenter | Qt::TextHideMnemonic, option->palette, true, item->text,
                     QPalette::WindowText);
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, c.sidebar);
    } else if (element == CE_Splitter) {
        painter->fillRect(option->rect, c.border);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, c.background);
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), c.border);
    } else if (element == CE_ProgressBar && bar && bar->maximum > bar->minimum) {
        drawProgress(*bar, painter);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                               const QWidget *widget) const
{
    const Colors &c = colors();
    const auto *tool = qstyleoption_cast<const QStyleOptionToolButton *>(option);
    if (const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option); bar && control == CC_ScrollBar) {
        if (bar->minimum == bar->maximum)
            return;

        const bool isActive = option->state.testAnyFlags(State_MouseOver | State_Sunken);
        QColor handle = c.secondary;
        handle.setAlphaF(isActive ? 0.6F : 0.3F);
        paint::roundedRect(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                           handle, 3);
    } else if (control == CC_ComboBox) {
        paint::roundedRect(*painter, option->rect, c.surface, space::Radius, fieldOutline(option));
        drawGlyph(painter, subControlRect(control, option, SC_ComboBoxArrow, widget).translated(-2, 0),
                  Icon::ChevronDown);
    } else if (control == CC_SpinBox) {
        paint::roundedRect(*painter, option->rect, c.surface, space::Radius, fieldOutline(option));
        if (option->subControls.testFlag(SC_SpinBoxUp)) {
            drawGlyph(painter, subControlRect(control, option, SC_SpinBoxUp, widget), Icon::ChevronUp);
            drawGlyph(painter, subControlRect(control, option, SC_SpinBoxDown, widget), Icon::ChevronDown);
        }
    } else if (control == CC_ToolButton && tool) {
        QStyleOptionToolButton plain = *tool;
        plain.features &= ~QStyleOptionToolButton::HasMenu;
        if (hasKeyboardFocus(option))
            paint::roundedRect(*painter, option->rect, Qt::transparent, space::Radius, c.accent);
        QProxyStyle::drawComplexControl(control, &plain, painter, widget);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace daybook::theme
