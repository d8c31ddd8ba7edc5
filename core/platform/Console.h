#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

/// The process's standard streams, as bytes and with no buffer. Every call blocks.
namespace daybook::console {

/// Waits for some bytes of standard input. Empty means that it has ended.
std::string read();
/// Whether read() would return at once, within `timeout`.
bool awaitInput(std::chrono::milliseconds timeout);
/// All of standard input, or nothing if that takes longer than `timeout` or is more than `mostBytes`.
std::optional<std::string> readAll(std::chrono::milliseconds timeout, size_t mostBytes);

/// Waits until all is written to standard output. False means that its reader is gone.
bool write(std::string_view bytes);

/// Whether another program writes standard input, or it is a file.
bool isInputFed();
bool isInputTerminal();
bool isErrorOutputTerminal();

} // namespace daybook::console
