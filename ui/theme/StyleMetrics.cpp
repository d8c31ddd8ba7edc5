#include "ui/theme/Icons.h"
#include "ui/theme/Style.h"
#include "ui/theme/Theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QStyleOption>

namespace daybook::theme {
namespace {

int controlHeight(const QStyleOption *option)
{
    return option->fontMetrics.height() + 14;
}

QRect scrollBarPart(const QStyleOptionSlider &bar, QStyle::SubControl part)
{
    const bool isWide = bar.orientation == Qt::Horizontal;
    const int track = isWide ? bar.rect.width() : bar.rect.height();
    const qint64 range = qint64(bar.maximum) - bar.minimum;
    const int share = range == 0 ? track : int(qint64(bar.pageStep) * track / (range + bar.pageStep));
    const int length = std::min(track, std::max(share, 32));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, track - length, bar.upsideDown);
    const auto span = [&](int from, int size) {
        return QStyle::visualRect(bar.direction, bar.rect,
                                  isWide ? QRect(from, 0, size, bar.rect.height())
                                         : QRect(0, from, bar.rect.width(), size));
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return span(0, track);
    case QStyle::SC_ScrollBarSlider:
        return span(start, length);
    case QStyle::SC_ScrollBarSubPage:
        return span(0, start);
    case QStyle::SC_ScrollBarAddPage:
        return span(start + length, track - start - length);
    default:
        return {};
    }
}

} // namespace

Style::Style() : QProxyStyle(u"fusion"_s) {}

void Style::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    if (auto *view = qobject_cast<QAbstractItemView *>(widget))
        view->viewport()->setAttribute(Qt::WA_Hover);
    // On Linux, Qt tells a screen reader a combo box's value in place of its name.
    if (qobject_cast<QComboBox *>(widget) && widget->accessibleDescription().isEmpty())
        widget->setAccessibleDescription(widget->accessibleName());
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 10;
    case PM_SplitterWidth:
    case PM_MenuPanelWidth:
        return 1;
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_MenuBarHMargin:
    case PM_ToolTipLabelFrameWidth:
        return space::XS;
    case PM_MenuBarItemSpacing:
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical:
        return 0;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_SmallIconSize:
    case PM_ButtonIconSize:
        return space::IconSize;
    case PM_MessageBoxIconSize:
        return 2 * space::IconSize;
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return space::S;
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
        return widget && widget->isWindow() ? space::L : space::S;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                     QStyleHintReturn *returned) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    case SH_Table_GridLineColor:
        return int(colors().border.rgba());
    default:
        return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

QIcon Style::standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const
{
    switch (which) {
    case SP_LineEditClearButton:
        return icon(Icon::Close);
    case SP_ArrowLeft:
    case SP_ArrowBack:
        return icon(Icon::ChevronLeft);
    case SP_ArrowRight:
    case SP_ArrowForward:
        return icon(Icon::ChevronRight);
    case SP_FileDialogToParent:
        return icon(Icon::ChevronUp);
    case SP_DirIcon:
        return icon(Icon::Folder);
    case SP_FileIcon:
        return icon(Icon::File);
    case SP_MessageBoxInformation:
    case SP_MessageBoxQuestion:
        return icon(Icon::Info);
    case SP_MessageBoxWarning:
    case SP_MessageBoxCritical:
        return icon(Icon::Warning);
    default:
        return QProxyStyle::standardIcon(which, option, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                              const QWidget *widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        return {contents.width() + 2 * space::M + space::XS, std::max(contents.height(), controlHeight(option))};
    case CT_ToolButton:
        return (contents + QSize(space::S, space::XS)).expandedTo({28, 28});
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return {size.width() + space::M, controlHeight(option)};
    case CT_MenuBarItem:
        return contents + QSize(space::L, space::S + 2);
    case CT_MenuItem:
        if (const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
            item && item->menuItemType == QStyleOptionMenuItem::Separator)
            return {size.width(), space::S + 1};
        return {contents.width() + 80, controlHeight(option) - 2};
    case CT_ItemViewItem:
    case CT_HeaderSection:
        return size.expandedTo({0, controlHeight(option) - 2});
    default:
        return size;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto *field = qobject_cast<const QLineEdit *>(widget);
    if (element == SE_LineEditContents && field && field->hasFrame())
        return rect.adjusted(space::XS, 0, -space::XS, 0);
    return rect;
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                            const QWidget *widget) const
{
    if (const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option); bar && control == CC_ScrollBar)
        return scrollBarPart(*bar, part);
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    if ((control == CC_ComboBox && part == SC_ComboBoxEditField)
        || (control == CC_SpinBox && part == SC_SpinBoxEditField))
        return rect.adjusted(space::XS, 0, 0, 0);
    return rect;
}

} // namespace daybook::theme
