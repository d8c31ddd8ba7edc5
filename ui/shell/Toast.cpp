#include "ui/shell/Toast.h"

#include "core/base/Text.h"
#include "core/time/Clock.h"
#include "ui/widgets/Debouncer.h"
#include "ui/widgets/Painting.h"

#include <QAccessible>

namespace daybook {
namespace {

constexpr int ToastShadow = 10;
constexpr int ToastTextWidth = 460;

std::pair<Icon, QColor> markOf(MessageType messageType)
{
    const theme::Colors &c = theme::colors();
    switch (messageType) {
    case MessageType::Success:
        return {Icon::Check, c.success};
    case MessageType::Failure:
        return {Icon::Warning, c.danger};
    case MessageType::Info:
        break;
    }
    return {Icon::Info, c.secondary};
}

} // namespace

Toast::Toast(QWidget *parent)
    : QWidget(parent),
      m_text(controls::paragraph({})),
      m_action(controls::button({}, "toastAction", controls::Emphasis::Quiet)),
      m_expiry(new Debouncer(7s, this))
{
    setObjectName(u"toast"_s);
    m_text->setObjectName(u"toastText"_s);
    m_action->setFont(theme::font(theme::Text::Strong));
    m_action->setFocusPolicy(Qt::TabFocus);
    QToolButton *dismiss = controls::iconButton(Icon::Close, tr("Dismiss"), "toastDismiss");

    auto *row = controls::row(this, 0, space::XS);
    row->setContentsMargins(ToastShadow + 40, ToastShadow + 6, ToastShadow + 6, ToastShadow + 6);
    row->addWidget(m_text);
    row->addWidget(m_action);
    row->addWidget(dismiss);
    hide();

    parent->installEventFilter(this);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(m_action, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(m_act, {})();
    });
    connect(m_expiry, &Debouncer::timeout, this, [this] { underMouse() ? m_expiry->poke() : hide(); });
}

void Toast::withdrawOffer()
{
    if (m_act)
        hide();
}

void Toast::showMessage(const QString &message, MessageType messageType, const QString &action,
                        std::function<void()> act)
{
    m_messageType = messageType;
    m_act = std::move(act);
    m_text->setText(shortened(message, 600));
    m_text->setFixedWidth(std::min(ToastTextWidth, m_text->fontMetrics().horizontalAdvance(m_text->text()) + space::S));
    m_action->setText(action);
    m_action->setVisible(!action.isEmpty());
    m_expiry->start(messageType == MessageType::Failure ? 15s : 7s);
    show();
    raise();
    place();
    update();

    setAccessibleName(message);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Toast::place()
{
    layout()->invalidate();
    const int width = layout()->sizeHint().width();
    const int height = layout()->totalHeightForWidth(width);
    setGeometry((parentWidget()->width() - width) / 2, parentWidget()->height() - height - 2 * space::XL, width,
                height);
}

bool Toast::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize && isVisible())
        place();
    return QWidget::eventFilter(watched, event);
}

void Toast::paintEvent(QPaintEvent * /*event*/)
{
    const theme::Colors &c = theme::colors();
    const QRect body = rect().adjusted(ToastShadow, ToastShadow, -ToastShadow, -ToastShadow);
    QPainter painter(this);
    for (int spread = 1; spread < ToastShadow - 2; ++spread)
        paint::roundedRect(painter, body.adjusted(-spread, 2 - spread, spread, 2 + spread), QColor(0, 0, 0, 3),
                           10 + spread);
    paint::roundedRect(painter, body, theme::isDark() ? c.fill : c.surface, 10,
                       m_messageType == MessageType::Failure ? c.danger : theme::mix(c.border, c.secondary, 0.2));
    const auto [icon, color] = markOf(m_messageType);
    theme::paintIcon(painter, {body.left() + 14, body.top(), space::IconSize, body.height()}, icon, color);
}

} // namespace daybook
