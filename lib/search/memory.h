/* Large zeroed blocks for tables, whose pages cost nothing until they are touched. */
#ifndef FK_SEARCH_MEMORY_H
#define FK_SEARCH_MEMORY_H

#include <stddef.h>

/* NULL where there is not that much. */
void *fk_reserve(size_t bytes);

/* Takes NULL too. */
void fk_release(void *block, size_t bytes);

#endif
