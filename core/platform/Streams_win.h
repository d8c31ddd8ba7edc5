#pragma once

#include "core/platform/Native_win.h"

#include <QDeadlineTimer>

#include <optional>
#include <string>
#include <string_view>

/// Blocking reads and writes of bytes, on pipes and files that were not opened for overlapped use.
namespace daybook::streams {

/// Waits for some bytes. Empty means that the other end has finished.
std::string readChunk(HANDLE stream, size_t mostBytes);
/// Whether readChunk() would return at once, before `deadline`.
bool awaitInput(HANDLE stream, QDeadlineTimer deadline);
/// Everything up to the end of the input, or nothing if that is late or more than `mostBytes`.
std::optional<std::string> readToEnd(HANDLE stream, QDeadlineTimer deadline, size_t mostBytes);

/// Waits until all is written. False means that the other end is gone.
bool writeWhole(HANDLE stream, std::string_view bytes);

} // namespace daybook::streams
