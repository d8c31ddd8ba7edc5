#include "ui/widgets/KeyGuard.h"

#include <QApplication>
#include <QKeyEvent>

namespace daybook {

KeyGuard::KeyGuard(QObject *parent) : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool KeyGuard::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::InputMethod && watched->isWidgetType())
        m_composing = static_cast<QInputMethodEvent *>(event)->preeditString().isEmpty() ? nullptr : watched;
    else if (type == QEvent::FocusOut && watched == m_composing)
        m_composing.clear();
    if ((type != QEvent::KeyPress && type != QEvent::ShortcutOverride) || !watched->isWidgetType())
        return false;

    const auto *key = static_cast<QKeyEvent *>(event);
    if (watched == m_composing
        && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter || key->key() == Qt::Key_Escape)) {
        event->accept();
        return true;
    }
    if (key->keyCombination() != QKeyCombination(Qt::ControlModifier, Qt::Key_K)
        || watched->property(TakesLinkKey).toBool())
        return false;
    event->setAccepted(type == QEvent::KeyPress); // A shortcut of the window may have it.
    return true;
}

} // namespace daybook
