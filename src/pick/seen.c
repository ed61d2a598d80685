#include "pick/seen.h"

#include <stdlib.h>

#include "program.h"

/* The digest's own slot, or the empty one where it belongs. */
static struct digest *slot_for(const struct shard *shard, struct digest digest)
{
    size_t index = (size_t)((fk_count)digest.low * shard->capacity >> 64);
    for (;; index = index + 1 < shard->capacity ? index + 1 : 0) {
        struct digest *slot = &shard->slots[index];
        if (slot->high == 0 || (slot->low == digest.low && slot->high == digest.high))
            return slot;
    }
}

static void grow(struct shard *shard)
{
    struct shard old = *shard;
    shard->capacity += shard->capacity / 2 + 8;
    shard->slots = allocated(calloc(shard->capacity, sizeof *shard->slots));
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].high != 0)
            *slot_for(shard, old.slots[i]) = old.slots[i];
    free(old.slots);
}

bool is_first_sight(struct seen *seen, struct digest digest)
{
    struct shard *shard = &seen->shards[digest.high % SHARDS];
    digest.high |= 1; /* the shard has told that bit, so it can mark a slot as full */
    if (5 * shard->count >= 4 * shard->capacity)
        grow(shard);
    struct digest *slot = slot_for(shard, digest);
    bool is_new = slot->high == 0;
    *slot = digest;
    shard->count += is_new;
    return is_new;
}

void seen_free(struct seen *seen)
{
    for (size_t i = 0; i < SHARDS; i++)
        free(seen->shards[i].slots);
}
