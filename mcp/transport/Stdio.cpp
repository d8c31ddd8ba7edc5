#include "mcp/transport/Stdio.h"

#include "core/platform/Console.h"

namespace daybook::mcp {

void serveStdio(Server &server, const std::function<void()> &afterReply)
{
    const auto handle = [&server](const LineReader::Line &line) {
        if (const std::string reply = server.answer(line); !reply.empty())
            console::write(reply + '\n');
    };
    LineReader reader;
    for (std::string bytes; !(bytes = console::read()).empty();) {
        reader.feed(bytes, handle);
        afterReply();
    }
    reader.feed("\n", handle); // The last message may lack its line end.
}

} // namespace daybook::mcp
