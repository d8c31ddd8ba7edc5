#include "mcp/transport/Stdio.h"

#include "mcp/transport/Descriptors.h"

#include <csignal>
#include <poll.h>
#include <sys/syscall.h>
#include <thread>
#include <unistd.h>

namespace daybook::mcp {
namespace {

constexpr int ParentPollMs = 250;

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
        if (const std::string reply = server.answer(line); !reply.empty())
            writeWhole(STDOUT_FILENO, reply + '\n');
    };
    LineReader reader;
    for (std::string bytes; !(bytes = readChunk(STDIN_FILENO)).empty();) {
        reader.feed(bytes, handle);
        afterReply();
    }
    reader.feed("\n", handle); // The last message may lack its line end.
}

} // namespace daybook::mcp
