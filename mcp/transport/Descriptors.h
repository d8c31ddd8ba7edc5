#pragma once

#include <string>
#include <string_view>

/// Blocking reads and writes that go on after a signal, and wait for a descriptor that a client left non-blocking.
namespace daybook::mcp {

/// Waits for some bytes. Empty means that the other end has finished.
std::string readChunk(int descriptor);

/// Waits until all is written. False means that the other end is gone.
bool writeWhole(int descriptor, std::string_view bytes);
/// The same for a socket, without raising SIGPIPE.
bool sendWhole(int socket, std::string_view bytes);

} // namespace daybook::mcp
