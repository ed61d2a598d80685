/* Memory that is given back in the reverse of the order in which it was taken. */
#ifndef FK_PROBLEM_ARENA_H
#define FK_PROBLEM_ARENA_H

#include <setjmp.h>

#include "fairykit/text.h"

/* Empty where it is zeroed but for `escape`. Note `used` to come back to the same point. */
struct arena {
    struct chunk *top, *spare;
    size_t used;
    jmp_buf *escape; /* where to go on when memory runs out */
};

/* Zeroed bytes. */
__attribute__((returns_nonnull)) void *fk_arena_take(struct arena *arena, size_t bytes);

/* No escape may cut through the solver, so its visitors ask first for all that they may take. */
bool fk_arena_reserve(struct arena *arena, size_t bytes);

/* A copy that ends in a NUL. */
const char *fk_arena_copy(struct arena *arena, struct fk_text text);

void fk_arena_rewind(struct arena *arena, size_t used);
void fk_arena_free(struct arena *arena);

#endif
