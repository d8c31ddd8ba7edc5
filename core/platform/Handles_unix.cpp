#include "core/platform/Handles.h"

#include <fcntl.h>

namespace daybook::handles {

void keepFromChildren(std::intptr_t handle)
{
    ::fcntl(int(handle), F_SETFD, FD_CLOEXEC);
}

} // namespace daybook::handles
