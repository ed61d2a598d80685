#include "search/memory.h"

#include <sys/mman.h>

void *fk_reserve(size_t bytes)
{
    void *block = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED)
        return NULL;
#ifdef MADV_HUGEPAGE
    /* A table is read at random, so with small pages most probes would also miss the TLB. */
    (void)madvise(block, bytes, MADV_HUGEPAGE);
#endif
    return block;
}

void fk_release(void *block, size_t bytes)
{
    if (block)
        (void)munmap(block, bytes);
}
