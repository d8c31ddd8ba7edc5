#include "ui/connect/HttpService.h"

#include "core/settings/SettingsFile.h"

#include <QTimer>

namespace daybook {

HttpService::HttpService(AsyncStore &store) : m_store(store)
{
    QTimer::singleShot(0, this, [this] {
        if (!m_endpoint)
            restart();
        if (!m_problem.isEmpty())
            m_store.report({ErrorCode::Unavailable, m_problem});
    });
}

bool HttpService::isWanted() const
{
    return !m_store.isThrowaway() && SettingsFile().get(settings::HttpEnabled);
}

int HttpService::port() const
{
    return SettingsFile().get(settings::HttpPort);
}

void HttpService::configure(bool isWanted, int port)
{
    SettingsFile file;
    file.set(settings::HttpEnabled, isWanted);
    file.set<int>(settings::HttpPort, port);
    if (const Result<> saved = file.save(); !saved)
        m_store.report(saved.error());
    restart();
}

void HttpService::restart()
{
    if (m_endpoint) { // A request that is under way may take long.
        m_endpoint->stopListening();
        m_stopping =
            std::async(std::launch::async, [old = std::move(m_endpoint), earlier = std::move(m_stopping)]() mutable {
                old.reset();
                earlier = {};
            });
    }
    m_problem.clear();
    if (isWanted()) {
        m_endpoint = std::make_unique<mcp::HttpEndpoint>(m_store.options(), m_store.clock());
        if (const Result<> listening = m_endpoint->listen(quint16(port())); !listening) {
            m_problem = listening.error().message;
            m_endpoint.reset();
        }
    }
    emit changed();
}

} // namespace daybook
