#include "mcp/transport/UnixSocket.h"

#include "core/platform/Paths.h"
#include "mcp/transport/Descriptors.h"

#include <QFileInfo>

#include <chrono>
#include <thread>

#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

namespace daybook::mcp {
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
    const auto other = UnixSocket::connect(path);
    if (other || other.error().code != ErrorCode::NotFound)
        return Error{ErrorCode::Conflict, tr("Another program is listening on %1.").arg(path)};
    QFile::remove(path);
    return {};
}

} // namespace

QString UnixSocket::runtimeFolder()
{
    // MCP clients often pass on little more than HOME and PATH, so the variable's usual value is tried too.
    for (const QString &folder : {qEnvironmentVariable("XDG_RUNTIME_DIR"), u"/run/user/%1"_s.arg(geteuid())}) {
        const QFileInfo info(folder);
        if (info.isAbsolute() && info.isDir() && info.ownerId() == geteuid())
            return folder + u"/daybook"_s;
    }
    return paths::stateFolder() + u"/run"_s;
}

Result<UnixSocket> UnixSocket::listen(const QString &path)
{
    const auto address = socketAddress(path);
    RETURN_IF_FAILED(address);
    RETURN_IF_FAILED(clearSocketPath(path));

    UnixSocket socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    // Nobody can connect before listen(), so the mode is in place in time.
    if (socket.m_descriptor < 0
        || bind(socket.m_descriptor, reinterpret_cast<const sockaddr *>(&*address), sizeof(*address)) != 0
        || chmod(address->sun_path, S_IRUSR | S_IWUSR) != 0 || ::listen(socket.m_descriptor, SOMAXCONN) != 0) {
        const QString cause = qt_error_string(errno);
        return Error{ErrorCode::Unavailable, tr("Cannot listen on %1: %2.").arg(path, cause)};
    }
    return socket;
}

Result<UnixSocket> UnixSocket::connect(const QString &path)
{
    const auto address = socketAddress(path);
    RETURN_IF_FAILED(address);

    UnixSocket socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const auto isConnected = [&] {
        while (::connect(socket.m_descriptor, reinterpret_cast<const sockaddr *>(&*address), sizeof(*address)) != 0) {
            if (errno != EINTR)
                return false;
        }
        return true;
    };
    if (socket.m_descriptor < 0 || !isConnected()) {
        const int cause = errno;
        if (cause == ENOENT || cause == ECONNREFUSED)
            return Error{ErrorCode::NotFound, tr("Nothing is listening on %1.").arg(path)};
        return Error{ErrorCode::Unavailable, tr("Cannot connect to %1: %2.").arg(path, qt_error_string(cause))};
    }
    if (!isPeerThisUser(socket.m_descriptor))
        return Error{ErrorCode::Unavailable, tr("%1 belongs to another user.").arg(path)};
    return socket;
}

UnixSocket &UnixSocket::operator=(UnixSocket &&other) noexcept
{
    std::swap(m_descriptor, other.m_descriptor);
    return *this;
}

UnixSocket::~UnixSocket()
{
    if (m_descriptor >= 0)
        close(m_descriptor);
}

std::optional<UnixSocket> UnixSocket::accept() const
{
    for (;;) {
        UnixSocket client(accept4(m_descriptor, nullptr, nullptr, SOCK_CLOEXEC));
        if (client.m_descriptor >= 0) {
            if (isPeerThisUser(client.m_descriptor))
                return client;
        } else if (errno == EINVAL) {
            return std::nullopt;
        } else {
            // Out of descriptors or memory: both come back as other clients leave.
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        }
    }
}

std::string UnixSocket::read() const
{
    return readChunk(m_descriptor);
}

bool UnixSocket::write(std::string_view bytes) const
{
    return sendWhole(m_descriptor, bytes);
}

void UnixSocket::finishWriting() const
{
    shutdown(m_descriptor, SHUT_WR);
}

void UnixSocket::interrupt() const
{
    shutdown(m_descriptor, SHUT_RDWR);
}

QString UnixSocket::peerFolder() const
{
    const auto peer = peerOf(m_descriptor);
    return peer ? QFileInfo(u"/proc/%1/cwd"_s.arg(peer->pid)).canonicalFilePath() : QString();
}

} // namespace daybook::mcp
