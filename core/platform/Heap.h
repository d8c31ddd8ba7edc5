#pragma once

namespace daybook {

/// Gives freed memory back to the system, which the C library would otherwise keep for as long as the process lives.
void releaseFreeMemory();

/// For a process that lives long: has large blocks given back as soon as they are freed, and its threads share memory.
void keepHeapSmall();

} // namespace daybook
