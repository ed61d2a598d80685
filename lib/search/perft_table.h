/* Perft's transposition table, which threads share without locks. */
#ifndef FK_SEARCH_PERFT_TABLE_H
#define FK_SEARCH_PERFT_TABLE_H

#include <stdatomic.h>

#include "fairykit/perft.h"

/* Each half of the key is stored XORed with a half of the count (Hyatt and Mann), so that an entry
 * torn between two writers matches no key. */
struct perft_entry {
    _Atomic uint64_t checks[2], count[2];
};

/* The first entry keeps the larger count, and the second the newer. */
struct perft_bucket {
    struct perft_entry entries[2];
};

struct perft_table {
    struct perft_bucket *buckets;
    size_t size;
    uint64_t salt; /* tells one game's positions from another's */
};

static inline struct fk_key perft_key(const struct perft_table *table, struct fk_key key, int depth)
{
    uint64_t salt = (table->salt + (uint64_t)depth) * 0x9e3779b97f4a7c15U;
    return (struct fk_key){key.low + salt, key.high + salt};
}

static inline struct perft_bucket *bucket_for(const struct perft_table *table, struct fk_key key)
{
    return &table->buckets[(size_t)((fk_count)key.high * table->size >> 64)];
}

static inline uint64_t peek(const _Atomic uint64_t *word)
{
    return atomic_load_explicit(word, memory_order_relaxed);
}

static inline void poke(_Atomic uint64_t *word, uint64_t value)
{
    atomic_store_explicit(word, value, memory_order_relaxed);
}

static inline bool recall_lines(const struct perft_table *table, struct fk_key key, fk_count *lines)
{
    const struct perft_bucket *bucket = bucket_for(table, key);
    for (int i = 0; i < 2; i++) {
        const struct perft_entry *entry = &bucket->entries[i];
        uint64_t low = peek(&entry->count[0]);
        uint64_t high = peek(&entry->count[1]);
        if ((peek(&entry->checks[0]) ^ low) == key.low &&
            (peek(&entry->checks[1]) ^ high) == key.high) {
            *lines = (fk_count)high << 64 | low;
            return true;
        }
    }
    return false;
}

static inline void keep_lines(const struct perft_table *table, struct fk_key key, fk_count lines)
{
    struct perft_entry *entry = bucket_for(table, key)->entries;
    entry += lines < ((fk_count)peek(&entry->count[1]) << 64 | peek(&entry->count[0]));
    poke(&entry->checks[0], key.low ^ (uint64_t)lines);
    poke(&entry->checks[1], key.high ^ (uint64_t)(lines >> 64));
    poke(&entry->count[0], (uint64_t)lines);
    poke(&entry->count[1], (uint64_t)(lines >> 64));
}

#endif
