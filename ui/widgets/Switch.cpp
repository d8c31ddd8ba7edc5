#include "ui/widgets/Switch.h"

#include "ui/widgets/Painting.h"

namespace daybook {
namespace {

constexpr QSize SwitchTrack(30, 18);

} // namespace

Switch::Switch(const QString &text, const char *name, QWidget *parent) : QCheckBox(text, parent)
{
    setObjectName(QLatin1StringView(name));
}

QSize Switch::sizeHint() const
{
    const int label = text().isEmpty() ? 0 : space::S + fontMetrics().size(Qt::TextShowMnemonic, text()).width();
    return {SwitchTrack.width() + label, std::max(SwitchTrack.height(), fontMetrics().height()) + space::XS};
}

void Switch::paintEvent(QPaintEvent * /*event*/)
{
    const theme::Colors &c = theme::colors();
    QStyleOptionButton option;
    initStyleOption(&option);
    const bool showsFocus = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);

    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.5);
    const QRectF track(QPointF(0, (height() - SwitchTrack.height()) / 2.0), SwitchTrack);
    const QColor fill = isChecked() ? c.accent : theme::mix(c.border, c.secondary, 0.4);
    paint::roundedRect(painter, track, fill, track.height() / 2, showsFocus ? c.text : fill);
    const qreal knob = track.height() - 4;
    paint::roundedRect(painter, {isChecked() ? track.right() - knob - 2 : 2, track.top() + 2, knob, knob}, Qt::white,
                       knob / 2);
    painter.setPen(c.text);
    painter.drawText(rect().adjusted(SwitchTrack.width() + space::S, 0, 0, 0), Qt::AlignVCenter | Qt::TextHideMnemonic,
                     text());
}

bool Switch::hitButton(const QPoint &position) const
{
    return QRect(0, 0, sizeHint().width(), height()).contains(position);
}

} // namespace daybook
