#include "ui/connect/ConnectDialog.h"

#include "ui/connect/ConnectionsPage.h"
#include "ui/widgets/Controls.h"

#include <QEvent>

namespace daybook {

ConnectDialog::ConnectDialog(AsyncStore &store, QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Connect to Claude"));
    QPushButton *done = controls::button(tr("Done"), "done", controls::Emphasis::Primary);

    QVBoxLayout *column = controls::column(this, space::XL, space::M);
    column->addStrut(540);
    column->addWidget(controls::label(windowTitle(), theme::Text::Title));
    column->addWidget(new ConnectionsPage(store), 1);
    column->addWidget(done, 0, Qt::AlignRight);

    connect(done, &QPushButton::clicked, this, &QDialog::accept);
}

bool ConnectDialog::event(QEvent *event)
{
    // A window does not grow by itself for text that wraps.
    if (event->type() == QEvent::LayoutRequest && isVisible())
        resize(width(), std::max(height(), heightForWidth(width())));
    return QDialog::event(event);
}

} // namespace daybook
