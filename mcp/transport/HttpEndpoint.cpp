#include "mcp/transport/HttpEndpoint.h"

#include "core/base/Limits.h"
#include "mcp/transport/HttpExchange.h"

namespace daybook::mcp {

HttpEndpoint::HttpEndpoint(const StoreOptions &options, const Clock &clock)
    : m_storePath(options.path),
      m_backup(options, clock, allListeners),
      m_listener({.bodyBytes = limits::MessageBytes, .betweenLooks = Subscriptions::Interval}, [this, options, &clock] {
          return std::make_unique<HttpExchange>(options, clock, [this] {
              const std::scoped_lock guard(m_mutex);
              m_backup.poke();
          });
      })
{
}

Result<> HttpEndpoint::listen(quint16 port)
{
    RETURN_IF_FAILED(HttpToken(m_storePath).get());
    const std::error_code failure = m_listener.listen(port);
    if (failure == std::errc::address_in_use)
        return Error{ErrorCode::Conflict, tr("Port %1 is in use. Choose another.").arg(port)};
    if (failure) {
        return Error{
            ErrorCode::Unavailable,
            tr("Cannot listen on port %1: %2.").arg(QString::number(port), QString::fromStdString(failure.message()))};
    }
    return {};
}

QString HttpEndpoint::address() const
{
    return u"http://127.0.0.1:%1/mcp"_s.arg(m_listener.port());
}

} // namespace daybook::mcp
