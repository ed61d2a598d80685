#include "solve/arena.h"

#include <stdlib.h>
#include <string.h>

#include "program.h"

enum { CHUNK_BYTES = 16 << 10, ALIGNMENT = _Alignof(void *) };

/* Holds the bytes that the arena counts from `start` up to `end`. */
struct chunk {
    struct chunk *below;
    size_t start, end;
    char bytes[];
};

static void push_chunk(struct arena *arena, size_t needed)
{
    size_t size = needed > CHUNK_BYTES ? needed : CHUNK_BYTES;
    struct chunk *chunk = size == CHUNK_BYTES ? arena->spare : NULL;
    if (chunk)
        arena->spare = NULL;
    else
        chunk = allocated(malloc(sizeof *chunk + size));
    *chunk = (struct chunk){arena->top, arena->used, arena->used + size};
    arena->top = chunk;
}

void *arena_take(struct arena *arena, size_t bytes)
{
    bytes = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!arena->top || bytes > arena->top->end - arena->used)
        push_chunk(arena, bytes);
    char *taken = arena->top->bytes + (arena->used - arena->top->start);
    arena->used += bytes;
    return memset(taken, 0, bytes);
}

const char *arena_copy(struct arena *arena, struct fk_text text)
{
    return memcpy(arena_take(arena, text.length + 1), text.start, text.length);
}

void arena_rewind(struct arena *arena, size_t used)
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

void arena_free(struct arena *arena)
{
    arena_rewind(arena, 0);
    free(arena->spare);
    arena->spare = NULL;
}
