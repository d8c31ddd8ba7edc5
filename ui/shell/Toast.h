#pragma once

#include "ui/store/Notifier.h"
#include "ui/widgets/Controls.h"

namespace daybook {

class Debouncer;

/// A short message that floats over the bottom of its parent, and goes by itself unless the pointer is on it.
class Toast : public QWidget
{
    Q_OBJECT

public:
    explicit Toast(QWidget *parent);

    /// With an `action`, it has a button of that name, which calls `act`.
    void showMessage(const QString &message, MessageType messageType, const QString &action = {},
                     std::function<void()> act = {});
    /// Goes, if it has a button.
    void withdrawOffer();
    MessageType messageType() const { return m_messageType; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void place();

    QLabel *m_text;
    QPushButton *m_action;
    Debouncer *m_expiry;
    std::function<void()> m_act;
    MessageType m_messageType = MessageType::Info;
};

} // namespace daybook
