#include "ui/shell/SingleInstance.h"

#include "core/platform/Display.h"
#include "core/platform/Paths.h"
#include "core/time/Clock.h"

#include <QDeadlineTimer>
#include <QFileInfo>

namespace daybook {

SingleInstance::SingleInstance(const QString &storePath)
    : m_path(paths::runtimeFolder() + u'/' + paths::storeKey(storePath) + u".window"_s)
{
}

SingleInstance::~SingleInstance()
{
    if (m_listener)
        m_listener->interrupt();
}

Result<bool> SingleInstance::claimOrHandOver(Request request)
{
    RETURN_IF_FAILED(paths::makePrivateFolder(QFileInfo(m_path).path()));
    // The holder of the lock may be just starting, or just ending.
    for (const QDeadlineTimer deadline(15s); !deadline.hasExpired();) {
        auto lock = FileLock::acquire(m_path + u".lock"_s, 50ms);
        if (lock) {
            m_lock.emplace(std::move(*lock));
            RETURN_IF_FAILED(listen());
            return true;
        }
        if (lock.error().code != ErrorCode::Busy)
            return lock.error();
        if (handOver(request))
            return false;
    }
    return Error{ErrorCode::Busy, tr("Daybook is already running for this store, but does not answer.")};
}

Result<> SingleInstance::listen()
{
    const Result<LocalSocket> listener = LocalSocket::listen(m_path);
    RETURN_IF_FAILED(listener);
    m_listener = *listener;
    m_acceptor = std::jthread([this, socket = *listener] {
        while (const std::optional<LocalSocket> other = socket.accept()) {
            const std::string request = other->awaitInput(1s) ? other->read() : std::string();
            if (request.empty())
                continue;
            // The answer comes from the window's thread, so an app that is ending gives none.
            QMetaObject::invokeMethod(this, [this, asker = *other, request] {
                asker.write(request);
                emit requested(Request(request.front()));
            });
        }
    });
    return {};
}

bool SingleInstance::handOver(Request request) const
{
    display::yieldFocus();
    const Result<LocalSocket> socket = LocalSocket::connect(m_path);
    return socket && socket->write(std::string(1, char(request))) && socket->awaitInput(5s) && !socket->read().empty();
}

} // namespace daybook
