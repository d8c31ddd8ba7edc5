#include "ui/connect/ClientRow.h"

#include "ui/widgets/Controls.h"

#include <QPainter>

namespace daybook {

ClientRow::ClientRow(Client client, QWidget *parent)
    : QWidget(parent),
      m_client(client),
      m_status(controls::paragraph({}, theme::Text::Secondary)),
      m_oldServers(controls::paragraph({}, theme::Text::Secondary)),
      m_connect(controls::button({}, "connect")),
      m_disconnect(controls::button(tr("Disconnect…"), "disconnect", controls::Emphasis::Quiet))
{
    setObjectName(clientId(client));
    m_status->setObjectName(u"status"_s);
    m_oldServers->setObjectName(u"oldServers"_s);
    m_oldServers->setForegroundRole(QPalette::WindowText);
    m_oldServers->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_oldServers->hide();
    m_connect->setAccessibleName(tr("Connect %1").arg(clientName(client)));
    m_disconnect->setAccessibleName(tr("Disconnect %1").arg(clientName(client)));
    m_connect->setAutoDefault(false);
    m_disconnect->setAutoDefault(false);

    QVBoxLayout *words = controls::column(nullptr, 0, 0);
    words->addWidget(controls::label(clientName(client), theme::Text::Strong));
    words->addWidget(m_status);
    QHBoxLayout *row = controls::row();
    row->addLayout(words, 1);
    row->addWidget(m_disconnect);
    row->addWidget(m_connect);
    QVBoxLayout *column = controls::column(this);
    column->setContentsMargins(space::L + space::IconSize + space::M, space::S, space::M, space::S);
    column->addLayout(row);
    column->addWidget(m_oldServers);

    connect(m_connect, &QPushButton::clicked, this, &ClientRow::connectRequested);
    connect(m_disconnect, &QPushButton::clicked, this, &ClientRow::disconnectRequested);
}

void ClientRow::setStatus(const ConnectionStatus &status, bool needsRestart)
{
    m_state = status.state;
    const bool isConnected =
        m_state == ConnectionStatus::State::Connected || m_state == ConnectionStatus::State::Hindered;
    m_status->setText(isConnected && needsRestart && status.detail.isEmpty()
                          ? tr("Connected. Restart it to load Daybook.")
                          : status.text());
    m_disconnect->setVisible(status.isSetUp());
    // Claude Code has the agent to choose, even once it is connected.
    m_connect->setVisible(!isConnected || m_client == Client::ClaudeCode);
    m_connect->setText(isConnected ? tr("Options…") : (status.isSetUp() ? tr("Reconnect…") : tr("Connect…")));
    update();
}

void ClientRow::setOldServers(const QList<OldServer> &servers)
{
    constexpr qsizetype MostShown = 3;
    QStringList lines{oldServersAdvice(m_client)};
    for (const OldServer &server : servers.mid(0, MostShown))
        lines << u"•  "_s + server.text();
    if (servers.size() > MostShown)
        lines << tr("and %1 more, shown once these are gone").arg(servers.size() - MostShown);
    m_oldServers->setText(lines.join(u'\n'));
    m_oldServers->setVisible(!servers.isEmpty());
    update();
}

void ClientRow::paintEvent(QPaintEvent * /*event*/)
{
    using enum ConnectionStatus::State;
    const theme::Colors &colors = theme::colors();
    QPainter painter(this);
    if (m_oldServers->isVisible())
        theme::paintIcon(painter, {space::L, m_oldServers->y(), space::IconSize, space::IconSize}, Icon::Warning,
                         colors.warning);
    const int middle = layout()->itemAt(0)->geometry().center().y();
    const QRect place(space::L, middle - space::IconSize / 2, space::IconSize, space::IconSize);
    if (m_state == Connected)
        theme::paintIcon(painter, place, Icon::Check, colors.success);
    else if (m_state == NotFound || m_state == NotConnected)
        theme::paintIcon(painter, place, Icon::Connect, colors.secondary);
    else
        theme::paintIcon(painter, place, Icon::Warning,
                         m_state == Differs || m_state == Hindered ? colors.warning : colors.danger);
}

} // namespace daybook
