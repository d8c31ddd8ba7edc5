#include "core/platform/Streams_win.h"

#include <algorithm>
#include <array>

namespace daybook::streams {

using namespace std::chrono_literals;

std::string readChunk(HANDLE stream, size_t mostBytes)
{
    std::array<char, 65'536> buffer;
    DWORD count = 0;
    // A pipe passes a write of no bytes on, which is not its end. .NET's streams make such writes.
    while (::ReadFile(stream, buffer.data(), DWORD(std::min(buffer.size(), mostBytes)), &count, nullptr) && count == 0
           && ::PeekNamedPipe(stream, nullptr, 0, nullptr, nullptr, nullptr)) {
    }
    return {buffer.data(), count};
}

// Such a pipe cannot be waited on. A thread that read ahead would block whatever else asks about the handle, as each C
// runtime does when it is loaded.
bool awaitInput(HANDLE stream, QDeadlineTimer deadline)
{
    for (std::chrono::microseconds pause = 100us;; pause = std::min<std::chrono::microseconds>(2 * pause, 8ms)) {
        DWORD waiting = 0;
        if (!::PeekNamedPipe(stream, nullptr, 0, nullptr, &waiting, nullptr) || waiting > 0)
            return true;
        if (deadline.hasExpired())
            return false;
        win::pause(pause);
    }
}

std::optional<std::string> readToEnd(HANDLE stream, QDeadlineTimer deadline, size_t mostBytes)
{
    std::string bytes;
    while (awaitInput(stream, deadline)) {
        const std::string chunk = readChunk(stream, std::string::npos);
        if (chunk.empty())
            return bytes;
        if (bytes.append(chunk).size() > mostBytes)
            break;
    }
    return std::nullopt;
}

bool writeWhole(HANDLE stream, std::string_view bytes)
{
    constexpr size_t LargestWrite = size_t{1} << 20;
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
        if (!::WriteFile(stream, bytes.data(), DWORD(std::min(bytes.size(), LargestWrite)), &count, nullptr))
            return false;
    }
    return true;
}

} // namespace daybook::streams
