#include "ui/widgets/PageParts.h"

#include <QAction>

namespace daybook::page {

QLabel *title(const QString &text)
{
    QLabel *label = controls::label(text, theme::Text::Title);
    label->setMinimumHeight(space::XL + space::S);
    return label;
}

QAction *action(QWidget *widget, const QString &text, const char *name, std::optional<Icon> icon,
                const QKeySequence &shortcut)
{
    auto *action = new QAction(text, widget);
    action->setObjectName(QLatin1StringView(name));
    if (icon)
        action->setIcon(theme::icon(*icon));
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
    widget->addAction(action);
    return action;
}

QAction *command(QWidget *widget, const QString &text, const char *name, Icon icon, const QKeySequence &shortcut)
{
    QAction *command = action(widget, text, name, icon, shortcut);
    command->setShortcutContext(Qt::WindowShortcut);
    return command;
}

void separator(QWidget *widget)
{
    widget->addAction(QString())->setSeparator(true);
}

QPushButton *buttonFor(QAction *action, const QString &text, const char *name, controls::Emphasis emphasis)
{
    QPushButton *button = controls::button(text, name, emphasis);
    button->setEnabled(action->isEnabled());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QWidget *listPane(const QString &name, QWidget *list, const QList<QWidget *> &beside)
{
    QHBoxLayout *heading = controls::row(nullptr, 0, space::XS);
    heading->setContentsMargins(space::S + space::M, space::L, space::M, space::S);
    heading->addWidget(title(name), 1);
    for (QWidget *widget : beside)
        heading->addWidget(widget);
    auto *pane = new QWidget;
    QVBoxLayout *layout = controls::column(pane, 0, 0);
    layout->addLayout(heading);
    layout->addWidget(list, 1);
    return pane;
}

QWidget *centered(QWidget *content, int mostWidth)
{
    auto *holder = new QWidget;
    content->setMaximumWidth(mostWidth);
    QHBoxLayout *layout = controls::row(holder, 0, 0);
    layout->addStretch();
    layout->addWidget(content, 1);
    layout->addStretch();
    return holder;
}

QScrollArea *scrolling(QWidget *content, int mostWidth, const QString &accessibleName)
{
    auto *area = new QScrollArea;
    area->setAccessibleName(accessibleName);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(centered(content, mostWidth));
    return area;
}

} // namespace daybook::page
