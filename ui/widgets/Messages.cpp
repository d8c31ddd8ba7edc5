#include "ui/widgets/Messages.h"

#include "ui/widgets/Controls.h"

#include <QDialog>

namespace daybook::messages {
namespace {

QLabel *messageLabel(const QString &text)
{
    QLabel *message = controls::paragraph(text);
    message->setObjectName(u"messageText"_s);
    message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    message->setMinimumWidth(420);
    return message;
}

/// The last button is the default, and closes the dialog as Esc does.
QDialog *openMessage(QWidget *parent, const char *name, const QString &title, QWidget *content,
                     const QList<QPushButton *> &buttons)
{
    auto *dialog = new QDialog(parent);
    dialog->setObjectName(QLatin1StringView(name));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);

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
    layout->addWidget(content);
    layout->addSpacing(space::XS);
    layout->addLayout(row);
    buttons.last()->setDefault(true);
    buttons.last()->setFocus();
    dialog->open();
    return dialog;
}

} // namespace

void tell(QWidget *parent, const char *name, const QString &title, const QString &text)
{
    tell(parent, name, title, messageLabel(text));
}

void tell(QWidget *parent, const char *name, const QString &title, QWidget *content)
{
    openMessage(parent, name, title, content, {controls::button(tr("Close"), "closeMessage")});
}

void tellAndWait(const QString &title, const QString &text)
{
    openMessage(nullptr, "lastMessage", title, messageLabel(text), {controls::button(tr("Close"), "closeMessage")})
        ->exec();
}

void offer(QWidget *parent, const QString &title, const QString &text, const QString &yes,
           const std::function<void()> &taken)
{
    QPushButton *take = controls::button(yes, "takeOffer", controls::Emphasis::Primary);
    const QDialog *dialog =
        openMessage(parent, "offer", title, messageLabel(text), {take, controls::button(tr("Cancel"), "cancel")});
    take->setDefault(true);
    take->setFocus();
    QObject::connect(dialog, &QDialog::accepted, parent, taken);
}

void confirm(QWidget *parent, const QString &question, const QString &text, const QString &yes,
             const std::function<void()> &confirmed)
{
    const QDialog *dialog = openMessage(
        parent, "confirmation", question, messageLabel(text),
        {controls::button(yes, "confirm", controls::Emphasis::Danger), controls::button(tr("Cancel"), "cancel")});
    QObject::connect(dialog, &QDialog::accepted, parent, confirmed);
}

} // namespace daybook::messages
