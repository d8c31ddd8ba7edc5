#include "ui/connect/ClientRow.h"

#include "ui/widgets/Controls.h"

#include <QPainter>

namespace daybook {

ClientRow::ClientRow(Client client, QWidget *parent)
    : QWidget(parent),
      m_client(client),
      m_status(controls::paragraph({}, theme::Text::Secondary)),
      m_connect(controls::button({}, "connect")),
      m_disconnect(controls::button(tr("Disconnect…"), "disconnect", controls::Emphasis::Quiet))
{
    setObjectName(clientId(client));
    m_status->setObjectName(u"status"_s);
    m_connect->setAccessibleName(tr("Connect %1").arg(clientName(client)));
    m_disconnect->setAccessibleName(tr("Disconnect %1").arg(clientName(client)));
    m_connect->setAutoDefault(false);
    m_disconnect->setAutoDefault(false);

    QVBoxLayout *words = controls::column(nullptr, 0, 0);
    words->addWidget(controls::label(clientName(client), theme::Text::Strong));
    words->addWidget(m_status);
    QHBoxLayout *row = controls::row(this);
    row->setContentsMargins(space::L + space::IconSize + space::M, space::S, space::M, space::S);
    row->addLayout(words, 1);
    row->addWidget(m_disconnect);
    row->addWidget(m_connect);

    connect(m_connect, &QPushButton::clicked, this, &ClientRow::connectRequested);
    connect(m_disconnect, &QPushButton::clicked, this, &ClientRow::disconnectRequested);
}

void ClientRow::setStatus(const ConnectionStatus &status, bool needsRestart)
{
    m_state = status.state;
    const bool isConnected = status.state == ConnectionStatus::State::Connected;
    m_status->setText(isConnected && needsRestart ? tr("Connected. Restart it to load Daybook.") : status.text());
    m_disconnect->setVisible(status.isSetUp());
    // Claude Code has the agent to choose, even once it is connected.
    m_connect->setVisible(!isConnected || m_client == Client::ClaudeCode);
    m_connect->setText(isConnected ? tr("Options…") : (status.isSetUp() ? tr("Reconnect…") : tr("Connect…")));
    update();
}

void ClientRow::paintEvent(QPaintEvent * /*event*/)
{
    using enum ConnectionStatus::State;
    const theme::Colors &colors = theme::colors();
    QPainter painter(this);
    const QRect place(space::L, (height() - space::IconSize) / 2, space::IconSize, space::IconSize);
    if (m_state == Connected)
        theme::paintIcon(painter, place, Icon::Check, colors.success);
    else if (m_state == NotFound || m_state == NotConnected)
        theme::paintIcon(painter, place, Icon::Connect, colors.secondary);
    else
        theme::paintIcon(painter, place, Icon::Warning, m_state == Differs ? colors.warning : colors.danger);
}

} // namespace daybook
