#include "mcp/transport/Stdio.h"

#include "mcp/protocol/LineReader.h"

#include <array>
#include <csignal>
#include <poll.h>
#include <sys/syscall.h>
#include <thread>
#include <unistd.h>

namespace daybook::mcp {
namespace {

constexpr int ParentPollMs = 250;

/// Whether a failed call is worth repeating. It waits if the client left the descriptor non-blocking.
bool mayRetry(int descriptor, short event)
{
    pollfd watched{.fd = descriptor, .events = event};
    return errno == EINTR || (errno == EAGAIN && (::poll(&watched, 1, -1) >= 0 || errno == EINTR));
}

void writeLine(std::string line)
{
    line += '\n';
    for (std::string_view rest = line; !rest.empty();) {
        const ssize_t written = ::write(STDOUT_FILENO, rest.data(), rest.size());
        if (written >= 0)
            rest.remove_prefix(size_t(written));
        else if (!mayRetry(STDOUT_FILENO, POLLOUT))
            return;
    }
}

} // namespace

void exitWithParent()
{
    // These may have been inherited as ignored. Dying at any moment is safe: a reply follows its commit.
    for (const int number : {SIGHUP, SIGINT, SIGTERM})
        std::signal(number, SIG_DFL);

    // PR_SET_PDEATHSIG would fire as soon as the thread that started this process ends.
    std::thread([parent = ::getppid()] {
        pollfd watched{.fd = int(::syscall(SYS_pidfd_open, parent, 0)), .events = POLLIN};
        while (::getppid() == parent)
            ::poll(&watched, 1, watched.fd < 0 ? ParentPollMs : -1);
        std::_Exit(EXIT_SUCCESS);
    }).detach();
}

void serveStdio(Server &server, const std::function<void()> &afterReply)
{
    const auto handle = [&server](const LineReader::Line &line) {
        if (std::string reply = line.isOversized ? Server::answerOversized() : server.answer(line.text); !reply.empty())
            writeLine(std::move(reply));
    };
    LineReader reader;
    std::array<char, 65'536> buffer{};
    for (;;) {
        const ssize_t count = ::read(STDIN_FILENO, buffer.data(), buffer.size());
        if (count > 0) {
            reader.feed({buffer.data(), size_t(count)}, handle);
            if (afterReply)
                afterReply();
        } else if (count == 0 || !mayRetry(STDIN_FILENO, POLLIN)) {
            break;
        }
    }
    reader.feed("\n", handle); // The last message may lack its line end.
}

} // namespace daybook::mcp
