#include "mcp/transport/Stdio.h"

#include "core/platform/Console.h"

namespace daybook::mcp {

void serveStdio(Server &server, const std::function<void()> &afterReply)
{
    const auto handle = [&server](const LineReader::Line &line) { console::write(server.answer(line)); };
    const auto read = [&server] {
        while (server.patience() && !console::awaitInput(server.patience().value_or(0ms)))
            console::write(server.whenIdle());
        return console::read();
    };
    LineReader reader;
    for (std::string bytes; !(bytes = read()).empty();) {
        reader.feed(bytes, handle);
        afterReply();
    }
    reader.feed("\n", handle); // The last message may lack its line end.
    console::write(server.whenFinished());
}

} // namespace daybook::mcp
