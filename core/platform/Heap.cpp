#include "core/platform/Heap.h"

#include <cstdlib>

// Other systems give memory back by themselves.
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace daybook {

void releaseFreeMemory()
{
#ifdef __GLIBC__
    ::malloc_trim(0);
#endif
}

void keepHeapSmall()
{
#ifdef __GLIBC__
    ::mallopt(M_MMAP_THRESHOLD, 128 << 10); // Setting it also keeps it from growing.
    ::mallopt(M_ARENA_MAX, 2);
#endif
}

} // namespace daybook
