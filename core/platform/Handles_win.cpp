#include "core/platform/Handles.h"

#include "core/platform/Native_win.h"

#include <bit>

namespace daybook::handles {

void keepFromChildren(std::intptr_t handle)
{
    ::SetHandleInformation(std::bit_cast<HANDLE>(handle), HANDLE_FLAG_INHERIT, 0);
}

} // namespace daybook::handles
