#pragma once

#include <QByteArrayList>

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

/// The process's arguments and standard streams, as bytes and with no buffer. Every call blocks. What passes to and
/// from a terminal is UTF-8.
namespace daybook::console {

inline constexpr size_t ChunkBytes = 65'536;

/// Call it first in main(). Returns the arguments after the program's name, which ought to be UTF-8.
QByteArrayList start(int argc, char **argv);

/// Waits for some bytes of standard input. Empty means that it has ended.
std::string read(size_t mostBytes = ChunkBytes);
/// Whether read() would return at once, within `timeout`.
bool awaitInput(std::chrono::milliseconds timeout);
/// All of standard input, or nothing if that takes longer than `timeout` or is more than `mostBytes`.
std::optional<std::string> readAll(std::chrono::milliseconds timeout, size_t mostBytes);

/// Waits until all is written to standard output. False means that its reader is gone, or its disk full.
bool write(std::string_view bytes);
bool writeError(std::string_view bytes);

/// Whether another program writes standard input, or it is a file.
bool isInputFed();
bool isInputTerminal();
/// Whether it is a terminal that takes ANSI sequences.
bool isErrorOutputTerminal();
/// Whether what is written there can be seen or is kept.
bool hasErrorOutput();

} // namespace daybook::console
