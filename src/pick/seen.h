/* A set of digests, which takes at most 30 bytes for each once it is large. */
#ifndef PICK_SEEN_H
#define PICK_SEEN_H

#include "pick/digest.h"

/* Each shard grows by itself, so the set is never there twice. */
enum { SHARDS = 256 };

/* Zeroed, it is empty. */
struct seen {
    struct shard {
        struct digest *slots;
        size_t count, capacity;
    } shards[SHARDS];
};

/* Adds the digest. False where it was there already. */
bool is_first_sight(struct seen *seen, struct digest digest);
void seen_free(struct seen *seen);

#endif
