#include "core/platform/Descriptors_unix.h"

#include <algorithm>
#include <array>
#include <cerrno>

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace daybook::descriptors {
namespace {

template <typename Call>
ssize_t whenReady(int descriptor, short event, const Call &call)
{
    for (pollfd watched{.fd = descriptor, .events = event};;) {
        const ssize_t count = call();
        if (count >= 0 || (errno != EINTR && errno != EAGAIN))
            return count;
        if (errno == EAGAIN)
            ::poll(&watched, 1, -1);
    }
}

template <typename Write>
bool writeInParts(int descriptor, std::string_view bytes, const Write &write)
{
    while (!bytes.empty()) {
        const ssize_t count = whenReady(descriptor, POLLOUT, [&] { return write(bytes); });
        if (count < 0)
            return false;
        bytes.remove_prefix(size_t(count));
    }
    return true;
}

} // namespace

std::string readChunk(int descriptor, size_t mostBytes)
{
    std::array<char, 65'536> buffer;
    const ssize_t count = whenReady(
        descriptor, POLLIN, [&] { return ::read(descriptor, buffer.data(), std::min(buffer.size(), mostBytes)); });
    return {buffer.data(), size_t(std::max<ssize_t>(count, 0))};
}

bool awaitInput(int descriptor, std::chrono::milliseconds timeout)
{
    pollfd watched{.fd = descriptor, .events = POLLIN};
    return ::poll(&watched, 1, int(timeout.count())) > 0;
}

std::optional<std::string> readToEnd(int descriptor, QDeadlineTimer deadline, size_t mostBytes)
{
    std::string bytes;
    for (pollfd watched{.fd = descriptor, .events = POLLIN}; ::poll(&watched, 1, int(deadline.remainingTime())) > 0;) {
        const std::string chunk = readChunk(descriptor);
        if (chunk.empty())
            return bytes;
        if (bytes.append(chunk).size() > mostBytes)
            break;
    }
    return std::nullopt;
}

bool writeWhole(int descriptor, std::string_view bytes)
{
    return writeInParts(descriptor, bytes,
                        [descriptor](std::string_view rest) { return ::write(descriptor, rest.data(), rest.size()); });
}

bool sendWhole(int socket, std::string_view bytes)
{
    return writeInParts(socket, bytes, [socket](std::string_view rest) {
        return ::send(socket, rest.data(), rest.size(), MSG_NOSIGNAL);
    });
}

std::array<int, 2> makePipe()
{
    std::array ends{-1, -1};
#ifdef Q_OS_DARWIN
    if (::pipe(ends.data()) == 0) {
        for (const int end : ends)
            ::fcntl(end, F_SETFD, FD_CLOEXEC);
    }
#else
    std::ignore = ::pipe2(ends.data(), O_CLOEXEC);
#endif
    return ends;
}

} // namespace daybook::descriptors
