/* Memory that is given back in the reverse of the order in which it was taken. */
#ifndef SOLVE_ARENA_H
#define SOLVE_ARENA_H

#include "fairykit.h"

/* A zeroed arena is empty. Note `used` to come back to the same point. */
struct arena {
    struct chunk *top, *spare;
    size_t used;
};

/* Zeroed bytes. Running out of memory ends the command. */
__attribute__((returns_nonnull)) void *arena_take(struct arena *arena, size_t bytes);

/* A copy that ends in a NUL. */
const char *arena_copy(struct arena *arena, struct fk_text text);

void arena_rewind(struct arena *arena, size_t used);
void arena_free(struct arena *arena);

#endif
