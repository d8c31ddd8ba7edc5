#pragma once

#include "core/backup/DailyBackup.h"
#include "mcp/http/Listener.h"

#include <mutex>

namespace daybook::mcp {

/// Serves MCP over HTTP on loopback, to whoever has the store's HttpToken.
class HttpEndpoint
{
public:
    HttpEndpoint(const StoreOptions &options, const Clock &clock);

    /// Makes the token if there is none. Zero picks a port. Call it once.
    Result<> listen(quint16 port);
    /// Frees the port and ends the connections, without waiting for their requests.
    void stopListening() { m_listener.stop(); }
    QString address() const;

private:
    QString m_storePath;
    std::mutex m_mutex; ///< Guards the backup.
    DailyBackup m_backup;
    http::Listener m_listener;
};

} // namespace daybook::mcp
