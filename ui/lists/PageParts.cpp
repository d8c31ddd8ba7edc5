#include "ui/lists/PageParts.h"

#include <QAction>
#include <QDialog>

namespace daybook::page {
namespace {

/// The last button is the default, and closes the dialog as Esc does.
QDialog *openMessage(QWidget *parent, const char *name, const QString &title, const QString &text,
                     const QList<QPushButton *> &buttons)
{
    auto *dialog = new QDialog(parent);
    dialog->setObjectName(QLatin1StringView(name));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    QLabel *message = controls::paragraph(text);
    message->setObjectName(u"messageText"_s);
    message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    message->setMinimumWidth(420);

    QHBoxLayout *row = controls::row();
    row->addStretch();
    for (QPushButton *button : buttons) {
        row->addWidget(button);
        QObject::connect(button, &QPushButton::clicked, dialog,
                         button == buttons.last() ? &QDialog::reject : &QDialog::accept);
    }
    QVBoxLayout *layout = controls::column(dialog, space::XL, space::M);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(controls::paragraph(title, theme::Text::Heading));
    layout->addWidget(message);
    layout->addSpacing(space::XS);
    layout->addLayout(row);
    buttons.last()->setDefault(true);
    buttons.last()->setFocus();
    dialog->open();
    return dialog;
}

} // namespace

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

QPushButton *buttonFor(QAction *action, const char *name, controls::Emphasis emphasis)
{
    QPushButton *button = controls::button(action->text().remove(u'&'), name, emphasis);
    button->setEnabled(action->isEnabled());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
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

void tell(QWidget *parent, const char *name, const QString &title, const QString &text)
{
    openMessage(parent, name, title, text, {controls::button(tr("Close"), "closeMessage")});
}

void confirm(QWidget *parent, const QString &question, const QString &text, const QString &yes,
             const std::function<void()> &confirmed)
{
    const QDialog *dialog = openMessage(
        parent, "confirmation", question, text,
        {controls::button(yes, "confirm", controls::Emphasis::Danger), controls::button(tr("Cancel"), "cancel")});
    QObject::connect(dialog, &QDialog::accepted, parent, confirmed);
}

Icon iconOf(Kind kind)
{
    switch (kind) {
    case Kind::Entry:
        return Icon::Journal;
    case Kind::Memory:
        return Icon::Memories;
    case Kind::Note:
        return Icon::Notes;
    case Kind::Project:
        break;
    }
    return Icon::Folder;
}

QString nameOf(const Record &record)
{
    switch (record.kind) {
    case Kind::Entry:
        return tr("Entry %1").arg(record.number);
    case Kind::Memory:
        return tr("Memory");
    case Kind::Note:
        return tr("Note %1").arg(record.number);
    case Kind::Project:
        break;
    }
    return tr("Repository");
}

QString quantity(qint64 count, const QString &singular, const QString &plural)
{
    return QLocale().toString(count) + u' ' + (count == 1 ? singular : plural);
}

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

} // namespace daybook::page
