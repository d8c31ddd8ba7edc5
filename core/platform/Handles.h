#pragma once

#include <cstdint>

namespace daybook::handles {

/// Keeps a socket that a library has opened from the programs that this one starts, which would hold it open.
void keepFromChildren(std::intptr_t handle);

} // namespace daybook::handles
