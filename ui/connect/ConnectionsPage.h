#pragma once

#include "ui/connect/PlanDialog.h"

#include <set>

namespace daybook {

class ClientRow;

/// Every client that Daybook can connect to, and how each stands. It looks afresh whenever it is shown.
class ConnectionsPage : public QWidget
{
    Q_OBJECT

public:
    explicit ConnectionsPage(AsyncStore &store, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void reload();
    void propose(Client client, PlanDialog::Aim aim);

    AsyncStore &m_store;
    QList<ClientRow *> m_rows;
    std::set<Client> m_changed;
};

} // namespace daybook
