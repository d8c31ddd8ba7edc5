#pragma once

#include <QDeadlineTimer>

#include <array>
#include <optional>
#include <string>
#include <string_view>

/// Blocking reads and writes that go on after a signal, and wait for a descriptor that a client left non-blocking.
namespace daybook::descriptors {

/// Waits for some bytes. Empty means that the other end has finished.
std::string readChunk(int descriptor, size_t mostBytes = std::string::npos);
/// Whether readChunk() would return at once, within `timeout`.
bool awaitInput(int descriptor, std::chrono::milliseconds timeout);
/// Everything up to the end of the input, or nothing if that is late or more than `mostBytes`.
std::optional<std::string> readToEnd(int descriptor, QDeadlineTimer deadline, size_t mostBytes);

/// Waits until all is written. False means that the other end is gone.
bool writeWhole(int descriptor, std::string_view bytes);
/// The same for a socket, without raising SIGPIPE.
bool sendWhole(int socket, std::string_view bytes);

/// Its end for reading, then that for writing, or -1 twice. Programs that this one starts get neither.
std::array<int, 2> makePipe();

} // namespace daybook::descriptors
