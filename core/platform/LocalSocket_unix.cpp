#include "core/platform/LocalSocket.h"

#include "core/platform/Descriptors_unix.h"
#include "core/platform/Handles.h"
#include "core/platform/Processes_unix.h"

#include <QFile>

#include <chrono>
#include <thread>

#include <poll.h>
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

struct Peer
{
    uid_t user = uid_t(-1);
    pid_t process = 0;
};

Peer peerOf(int descriptor)
{
    Peer peer;
#ifdef Q_OS_DARWIN
    gid_t group = 0;
    socklen_t size = sizeof(peer.process);
    getpeereid(descriptor, &peer.user, &group);
    getsockopt(descriptor, SOL_LOCAL, LOCAL_PEERPID, &peer.process, &size);
#else
    ucred given{};
    if (socklen_t size = sizeof(given); getsockopt(descriptor, SOL_SOCKET, SO_PEERCRED, &given, &size) == 0)
        peer = {given.uid, given.pid};
#endif
    return peer;
}

bool isPeerThisUser(int descriptor)
{
    return peerOf(descriptor).user == geteuid();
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

struct LocalSocket::End
{
    explicit End(int opened) : descriptor(opened)
    {
        if (descriptor >= 0)
            handles::keepFromChildren(descriptor);
    }
    ~End()
    {
        if (!path.isEmpty())
            QFile::remove(path);
        for (const int each : {descriptor, interruptions[0], interruptions[1]}) {
            if (each >= 0)
                close(each);
        }
    }
    Q_DISABLE_COPY_MOVE(End)

    int descriptor;
    QString path;                             ///< A listener's.
    std::array<int, 2> interruptions{-1, -1}; ///< A listener's pipe: on macOS, shutdown() does not end its wait.
};

QString LocalSocket::address(const QString &path)
{
    return path;
}

Result<LocalSocket> LocalSocket::listen(const QString &path)
{
    const auto address = socketAddress(path);
    RETURN_IF_FAILED(address);
    RETURN_IF_FAILED(clearSocketPath(path));

    const auto end = std::make_shared<End>(::socket(AF_UNIX, SOCK_STREAM, 0));
    end->interruptions = descriptors::makePipe();
    // Nobody can connect before listen(), so the mode is in place in time.
    if (end->descriptor < 0 || end->interruptions[0] < 0
        || bind(end->descriptor, reinterpret_cast<const sockaddr *>(&*address), sizeof(*address)) != 0
        || chmod(address->sun_path, S_IRUSR | S_IWUSR) != 0 || ::listen(end->descriptor, SOMAXCONN) != 0) {
        const QString cause = qt_error_string(errno);
        return Error{ErrorCode::Unavailable, tr("Cannot listen on %1: %2.").arg(path, cause)};
    }
    end->path = path;
    return LocalSocket(end);
}

Result<LocalSocket> LocalSocket::connect(const QString &path)
{
    const auto address = socketAddress(path);
    RETURN_IF_FAILED(address);

    const auto end = std::make_shared<End>(::socket(AF_UNIX, SOCK_STREAM, 0));
    const auto isConnected = [&] {
        while (::connect(end->descriptor, reinterpret_cast<const sockaddr *>(&*address), sizeof(*address)) != 0) {
            if (errno != EINTR)
                return false;
        }
        return true;
    };
    if (end->descriptor < 0 || !isConnected()) {
        const int cause = errno;
        if (cause == ENOENT || cause == ECONNREFUSED)
            return Error{ErrorCode::NotFound, tr("Nothing is listening on %1.").arg(path)};
        return Error{ErrorCode::Unavailable, tr("Cannot connect to %1: %2.").arg(path, qt_error_string(cause))};
    }
    if (!isPeerThisUser(end->descriptor))
        return Error{ErrorCode::Unavailable, tr("%1 belongs to another user.").arg(path)};
    return LocalSocket(end);
}

std::optional<LocalSocket> LocalSocket::accept() const
{
    for (;;) {
        std::array<pollfd, 2> watched{
            {{.fd = m_end->descriptor, .events = POLLIN}, {.fd = m_end->interruptions[0], .events = POLLIN}}};
        if (poll(watched.data(), watched.size(), -1) <= 0)
            continue;
        if (watched[1].revents != 0)
            return std::nullopt;
        const auto client = std::make_shared<End>(::accept(m_end->descriptor, nullptr, nullptr));
        if (client->descriptor < 0) // Out of descriptors or memory: both come back as other clients leave.
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        else if (isPeerThisUser(client->descriptor))
            return LocalSocket(client);
    }
}

std::string LocalSocket::read() const
{
    return descriptors::readChunk(m_end->descriptor);
}

bool LocalSocket::awaitInput(std::chrono::milliseconds timeout) const
{
    return descriptors::awaitInput(m_end->descriptor, timeout);
}

bool LocalSocket::write(std::string_view bytes) const
{
    return descriptors::sendWhole(m_end->descriptor, bytes);
}

void LocalSocket::finishWriting() const
{
    shutdown(m_end->descriptor, SHUT_WR);
}

void LocalSocket::interrupt() const
{
    if (m_end->interruptions[1] >= 0)
        descriptors::writeWhole(m_end->interruptions[1], "!");
    shutdown(m_end->descriptor, SHUT_RDWR);
}

QString LocalSocket::peerFolder() const
{
    return processes::folderOf(peerOf(m_end->descriptor).process);
}

} // namespace daybook
