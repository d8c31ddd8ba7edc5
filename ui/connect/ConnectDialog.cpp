#include "ui/connect/ConnectDialog.h"

#include "ui/connect/ConnectionsPage.h"
#include "ui/widgets/Controls.h"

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

} // namespace daybook
