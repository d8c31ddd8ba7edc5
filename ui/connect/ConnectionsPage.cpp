#include "ui/connect/ConnectionsPage.h"

#include "ui/connect/ClientRow.h"
#include "ui/connect/ConnectRequests.h"
#include "ui/widgets/Controls.h"

namespace daybook {

ConnectionsPage::ConnectionsPage(AsyncStore &store, QWidget *parent) : QWidget(parent), m_store(store)
{
    QFrame *card = controls::card();
    QVBoxLayout *list = controls::column(card, 1, 0);
    for (const Client client : AllClients) {
        if (!m_rows.isEmpty())
            list->addWidget(controls::divider());
        auto *row = m_rows.emplaceBack(new ClientRow(client));
        list->addWidget(row);
        connect(row, &ClientRow::connectRequested, this, [this, client] { propose(client, PlanDialog::Aim::Connect); });
        connect(row, &ClientRow::disconnectRequested, this,
                [this, client] { propose(client, PlanDialog::Aim::Disconnect); });
    }

    QVBoxLayout *column = controls::column(this, 0, space::M);
    column->addWidget(controls::paragraph(tr("A connected app can read and write your entries, memories and notes, but "
                                             "not the private ones. You see what will change before it does."),
                                          theme::Text::Secondary));
    if (store.isThrowaway()) {
        card->setEnabled(false);
        column->addWidget(controls::paragraph(
            tr("The demo's store goes when this window closes. Start Daybook without --demo to connect.")));
    }
    column->addWidget(card);
    column->addStretch();
    reload();
}

void ConnectionsPage::showEvent(QShowEvent *event)
{
    reload();
    QWidget::showEvent(event);
}

void ConnectionsPage::reload()
{
    const Launch launch = Launch::current(m_store.path());
    for (ClientRow *row : std::as_const(m_rows)) {
        row->setStatus(connections::status(row->client(), launch), m_changed.contains(row->client()));
        // Claude Code's list of servers is in a file of megabytes.
        m_store.run(row, connectrequests::oldServers(row->client()),
                    [row](const QList<OldServer> &servers) { row->setOldServers(servers); });
    }
}

void ConnectionsPage::propose(Client client, PlanDialog::Aim aim)
{
    auto *dialog = new PlanDialog(m_store, client, aim, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::finished, this, [this, client](int result) {
        if (result == QDialog::Accepted)
            m_changed.insert(client);
        reload();
    });
    dialog->open();
}

} // namespace daybook
