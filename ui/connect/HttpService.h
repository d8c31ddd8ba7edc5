#pragma once

#include "mcp/transport/HttpEndpoint.h"
#include "ui/store/AsyncStore.h"

namespace daybook {

/// Serves MCP over HTTP while the app runs, if the settings say so.
class HttpService : public QObject
{
    Q_OBJECT

public:
    explicit HttpService(AsyncStore &store);

    bool isWanted() const;
    int port() const;
    /// Saves both, and acts on them at once.
    void configure(bool isWanted, int port);

    /// Empty unless it is serving.
    QString address() const { return m_endpoint ? m_endpoint->address() : QString(); }
    /// Why it is not serving although that is wanted.
    const QString &problem() const { return m_problem; }

signals:
    void changed();

private:
    void restart();

    AsyncStore &m_store;
    std::unique_ptr<mcp::HttpEndpoint> m_endpoint;
    QString m_problem;
    std::future<void> m_stopping; ///< Its destructor waits for the requests of the last endpoint.
};

} // namespace daybook
