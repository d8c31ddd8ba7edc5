#include "mcp/protocol/LineReader.h"
#include "mcp/protocol/Server.h"
#include "tests/fuzz/Fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace daybook;
    using namespace daybook::test;
    // The import fuzzer has that tool's parsers, and a random path must be neither read nor written.
    const auto namesAFile = [](std::string_view line) {
        const Result<Json> json = parseJson(line);
        return json && dumpJson(*json).find("port\"") != std::string::npos;
    };
    TempStore &temp = fuzzedStore();
    mcp::Server server(temp.store, temp.folder.path());
    mcp::LineReader().feed(std::string(bytesOf(data, size)) + '\n', [&](const mcp::LineReader::Line &line) {
        const std::string reply = namesAFile(line.text) ? std::string() : server.answer(line.text);
        for (const QString &each : fromUtf8(reply).split(u'\n', Qt::SkipEmptyParts))
            require(Json::accept(each.toStdString()) && reply.ends_with('\n'), u"A reply is whole lines of JSON"_s);
        // Replies echo their input, so these look for what no input can put there.
        require(!fromUtf8(reply).contains(u"SQLite failed on "_s + temp.store.path()), fromUtf8(reply));
        require(reply.find(R"("error":{"code":-32603)") == std::string::npos, fromUtf8(reply));
    });
    return 0;
}
