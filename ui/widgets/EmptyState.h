#pragma once

#include "ui/widgets/Controls.h"

namespace daybook {

/// Fills a pane that has nothing to show: what belongs here, and how to get it.
class EmptyState : public QWidget
{
    Q_OBJECT

public:
    EmptyState(Icon icon, const QString &title, const QString &text, QWidget *parent = nullptr);

    void setMessage(Icon icon, const QString &title, const QString &text);
    /// The first button is the primary one.
    QPushButton *addButton(const QString &text, const char *name);
    void clearButtons();

private:
    class Emblem;

    Emblem *m_emblem;
    QLabel *m_title;
    QLabel *m_text;
    QVBoxLayout *m_buttons;
};

} // namespace daybook
