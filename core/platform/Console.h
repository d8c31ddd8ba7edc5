#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

/// The process's standard streams, as bytes and with no buffer. Every call blocks.
namespace daybook::console {

/// Waits for some bytes of standard input. Empty means that it has ended.
std::string read();
/// All of standard input, or nothing if that takes longer than `timeout` or is more than `mostBytes`.
std::optional<std::string> readAll(std::chrono::milliseconds timeout, size_t mostBytes);

/// Waits until all is written to standard output. False means that its reader is gone.
bool write(std::string_view bytes);

bool isInputTerminal();
bool isErrorOutputTerminal();

} // namespace daybook::console
