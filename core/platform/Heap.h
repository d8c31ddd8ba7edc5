#pragma once

namespace daybook {

/// Gives freed memory back to the system, which the C library would otherwise keep for as long as the process lives.
void releaseFreeMemory();

} // namespace daybook
