#include "ui/shell/SingleInstance.h"

#include "core/platform/Paths.h"
#include "core/time/Clock.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QLocalSocket>

namespace daybook {

SingleInstance::SingleInstance(const QString &storePath)
    : m_path(paths::runtimeFolder() + u'/' + paths::storeKey(storePath) + u".window"_s)
{
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket *socket = m_server.nextPendingConnection()) {
            connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
            connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
                const QByteArray request = socket->readAll();
                socket->write(request);
                if (!request.isEmpty())
                    emit requested(Request(request.front()));
            });
        }
    });
}

SingleInstance::~SingleInstance()
{
    // The socket goes before the lock, or it might be the next app's that is removed.
    m_server.close();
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
    QLocalServer::removeServer(m_path);
    if (!m_server.listen(m_path))
        return Error{ErrorCode::Unavailable, tr("Cannot listen at %1: %2").arg(m_path, m_server.errorString())};
    return {};
}

bool SingleInstance::handOver(Request request) const
{
    QLocalSocket socket;
    socket.connectToServer(m_path);
    return socket.waitForConnected(1'000) && socket.putChar(char(request)) && socket.waitForReadyRead(5'000);
}

} // namespace daybook
