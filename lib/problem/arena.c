#include "problem/arena.h"

#include <stdlib.h>
#include <string.h>

enum { CHUNK_BYTES = 16 << 10, ALIGNMENT = _Alignof(max_align_t) };

/* Holds the bytes that the arena counts from `start` up to `end`. */
struct chunk {
    struct chunk *below;
    size_t start, end;
    _Alignas(ALIGNMENT) char bytes[];
};

bool fk_arena_reserve(struct arena *arena, size_t bytes)
{
    if (arena->top && bytes <= arena->top->end - arena->used)
        return true;
    size_t size = bytes > CHUNK_BYTES ? bytes : CHUNK_BYTES;
    struct chunk *chunk = size == CHUNK_BYTES ? arena->spare : NULL;
    if (chunk)
        arena->spare = NULL;
    else
        chunk = malloc(sizeof *chunk + size);
    if (!chunk)
        return false;
    *chunk = (struct chunk){arena->top, arena->used, arena->used + size};
    arena->top = chunk;
    return true;
}

void *fk_arena_take(struct arena *arena, size_t bytes)
{
    bytes = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!fk_arena_reserve(arena, bytes))
        longjmp(*arena->escape, 1);
    char *taken = arena->top->bytes + (arena->used - arena->top->start);
    arena->used += bytes;
    return memset(taken, 0, bytes);
}

const char *fk_arena_copy(struct arena *arena, struct fk_text text)
{
    return memcpy(fk_arena_take(arena, text.length + 1), text.start, text.length);
}

void fk_arena_rewind(struct arena *arena, size_t used)
{
    while (arena->top && arena->top->start >= used) {
        struct chunk *chunk = arena->top;
        arena->top = chunk->below;
        if (!arena->spare && chunk->end - chunk->start == CHUNK_BYTES)
            arena->spare = chunk;
        else
            free(chunk);
    }
    arena->used = used;
}

void fk_arena_free(struct arena *arena)
{
    fk_arena_rewind(arena, 0);
    free(arena->spare);
    arena->spare = NULL;
}
