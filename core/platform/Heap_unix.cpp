#include "core/platform/Heap.h"

#include <malloc.h>

namespace daybook {

void releaseFreeMemory()
{
#ifdef __GLIBC__
    ::malloc_trim(0);
#endif
}

} // namespace daybook
