#include "core/platform/LocalSocket.h"

#include "core/platform/Descriptors_unix.h"

#include <QFileInfo>

#include <chrono>
#include <thread>

#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

namespace daybook {
namespace {

Result<sockaddr_un> socketAddress(const QString &path)
{
    sockaddr_un address{.sun_family = AF_UNIX};
    const QByteArray name = QFile::encodeName(path);
    constexpr qsizetype most = sizeof(address.sun_path) - 1;
    if (name.size() > most) {
        return Error{ErrorCode::Invalid, tr("A socket's path can have at most %1 bytes, and %2 is longer. "
                                            "Choose a shorter one with --socket.")
                                             .arg(QString::number(most), path)};
    }
    std::ranges::copy(name, address.sun_path);
    return address;
}

std::optional<ucred> peerOf(int descriptor)
{
    ucred peer{};
    socklen_t size = sizeof(peer);
    return getsockopt(descriptor, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 ? std::optional(peer) : std::nullopt;
}

bool isPeerThisUser(int descriptor)
{
    const auto peer = peerOf(descriptor);
    return peer && peer->uid == geteuid();
}

Result<> clearSocketPath(const QString &path)
{
    struct stat status = {};
    if (lstat(QFile::encodeName(path).constData(), &status) != 0)
        return {};
    if (!S_ISSOCK(status.st_mode))
        return Error{ErrorCode::Conflict, tr("%1 exists and is not a socket. It was left untouched.").arg(path)};
    const auto other = LocalSocket::connect(path);
    if (other || other.error().code != ErrorCode::NotFound)
        return Error{ErrorCode::Conflict, tr("Another program is listening on %1.").arg(path)};
    QFile::remove(path);
    return {};
}

} // namespace

Result<LocalSocket> LocalSocket::listen(const QString &path)
{
    const auto address = socketAddress(path);
    RETURN_IF_FAILED(address);
    RETURN_IF_FAILED(clearSocketPath(path));

    LocalSocket socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    // Nobody can connect before listen(), so the mode is in place in time.
    if (socket.m_handle < 0
        || bind(int(socket.m_handle), reinterpret_cast<const sockaddr *>(&*address), sizeof(*address)) != 0
        || chmod(address->sun_path, S_IRUSR | S_IWUSR) != 0 || ::listen(int(socket.m_handle), SOMAXCONN) != 0) {
        const QString cause = qt_error_string(errno);
        return Error{ErrorCode::Unavailable, tr("Cannot listen on %1: %2.").arg(path, cause)};
    }
    return socket;
}

Result<LocalSocket> LocalSocket::connect(const QString &path)
{
    const auto address = socketAddress(path);
    RETURN_IF_FAILED(address);

    LocalSocket socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const auto isConnected = [&] {
        while (::connect(int(socket.m_handle), reinterpret_cast<const sockaddr *>(&*address), sizeof(*address)) != 0) {
            if (errno != EINTR)
                return false;
        }
        return true;
    };
    if (socket.m_handle < 0 || !isConnected()) {
        const int cause = errno;
        if (cause == ENOENT || cause == ECONNREFUSED)
            return Error{ErrorCode::NotFound, tr("Nothing is listening on %1.").arg(path)};
        return Error{ErrorCode::Unavailable, tr("Cannot connect to %1: %2.").arg(path, qt_error_string(cause))};
    }
    if (!isPeerThisUser(int(socket.m_handle)))
        return Error{ErrorCode::Unavailable, tr("%1 belongs to another user.").arg(path)};
    return socket;
}

LocalSocket &LocalSocket::operator=(LocalSocket &&other) noexcept
{
    std::swap(m_handle, other.m_handle);
    return *this;
}

LocalSocket::~LocalSocket()
{
    if (m_handle >= 0)
        close(int(m_handle));
}

std::optional<LocalSocket> LocalSocket::accept() const
{
    for (;;) {
        LocalSocket client(accept4(int(m_handle), nullptr, nullptr, SOCK_CLOEXEC));
        if (client.m_handle >= 0) {
            if (isPeerThisUser(int(client.m_handle)))
                return client;
        } else if (errno == EINVAL) {
            return std::nullopt;
        } else {
            // Out of descriptors or memory: both come back as other clients leave.
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        }
    }
}

std::string LocalSocket::read() const
{
    return descriptors::readChunk(int(m_handle));
}

bool LocalSocket::awaitInput(std::chrono::milliseconds timeout) const
{
    return descriptors::awaitInput(int(m_handle), timeout);
}

bool LocalSocket::write(std::string_view bytes) const
{
    return descriptors::sendWhole(int(m_handle), bytes);
}

void LocalSocket::finishWriting() const
{
    shutdown(int(m_handle), SHUT_WR);
}

void LocalSocket::interrupt() const
{
    shutdown(int(m_handle), SHUT_RDWR);
}

QString LocalSocket::peerFolder() const
{
    const auto peer = peerOf(int(m_handle));
    return peer ? QFileInfo(u"/proc/%1/cwd"_s.arg(peer->pid)).canonicalFilePath() : QString();
}

} // namespace daybook
