#pragma once

#include "core/connect/Connections.h"
#include "core/connect/OldServers.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace daybook {

/// One client's name, how it stands, and its buttons.
class ClientRow : public QWidget
{
    Q_OBJECT

public:
    explicit ClientRow(Client client, QWidget *parent = nullptr);

    Client client() const { return m_client; }
    /// `needsRestart` is for a client that has just been connected.
    void setStatus(const ConnectionStatus &status, bool needsRestart);
    void setOldServers(const QList<OldServer> &servers);

signals:
    void connectRequested();
    void disconnectRequested();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Client m_client;
    ConnectionStatus::State m_state = ConnectionStatus::State::NotFound;
    QLabel *m_status;
    QLabel *m_oldServers;
    QPushButton *m_connect;
    QPushButton *m_disconnect;
};

} // namespace daybook
