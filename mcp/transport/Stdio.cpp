#include "mcp/transport/Stdio.h"

#include "core/platform/Console.h"
#include "mcp/transport/Stream.h"

namespace daybook::mcp {

void serveStdio(Server &server, const std::function<void()> &afterReply)
{
    const auto handle = [&server](const LineReader::Line &line) { console::write(server.answer(line)); };
    const Stream stdio{[] { return console::read(); }, console::awaitInput, console::write};
    LineReader reader;
    for (std::string bytes; !(bytes = stdio.readFor(server)).empty();) {
        reader.feed(bytes, handle);
        afterReply();
    }
    reader.feed("\n", handle); // The last message may lack its line end.
    console::write(server.whenFinished());
}

} // namespace daybook::mcp
