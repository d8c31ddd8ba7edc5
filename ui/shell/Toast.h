#pragma once

#include "ui/widgets/Controls.h"

namespace daybook {

class Debouncer;

/// A short message that floats over the bottom of its parent, and goes by itself unless the pointer is on it.
class Toast : public QWidget
{
    Q_OBJECT

public:
    explicit Toast(QWidget *parent);

    /// With an `action`, it has a button of that name.
    void showMessage(const QString &message, const QString &action = {});
    void showError(const QString &message);

signals:
    void actionTriggered();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void present(const QString &message, const QString &action, bool isError);
    void place();

    QLabel *m_text;
    QPushButton *m_action;
    Debouncer *m_expiry;
    bool m_isError = false;
};

} // namespace daybook
