#include "search/solve_table.h"

#include <limits.h>
#include <string.h>

#include "search/memory.h"

void fk_open_proofs(struct proof_table *table, size_t bytes)
{
    table->most_buckets = STARTER_BUCKETS;
    while (table->most_buckets <= bytes / sizeof(struct proof_bucket) / 2)
        table->most_buckets *= 2;
    fk_clear_proofs(table);
}

void fk_close_proofs(struct proof_table *table)
{
    fk_release(table->reserved, table->most_buckets * sizeof(struct proof_bucket));
    table->reserved = NULL;
}

/* What `reserved` holds is overwritten as the table grows into it again. */
void fk_clear_proofs(struct proof_table *table)
{
    if (table->filled)
        memset(table->starter, 0, sizeof table->starter);
    table->buckets = table->starter;
    table->mask = STARTER_BUCKETS - 1;
    table->filled = 0;
}

static void write_entry(struct proof_entry *entry, uint64_t seal, uint64_t content)
{
    atomic_store_explicit(&entry->seal, seal, memory_order_relaxed);
    atomic_store_explicit(&entry->content, content, memory_order_relaxed);
}

/* Roughly, the depth of the search that an entry saves; 0 for an empty one. */
static int worth_of(const struct proof_entry *entry)
{
    struct bounds bounds = bounds_in(atomic_load_explicit(&entry->content, memory_order_relaxed));
    return bounds.at_most == NEVER_PROVED ? bounds.at_least : bounds.at_most + 2;
}

bool fk_store_bounds(struct proof_table *table, struct fk_key key, struct bounds bounds)
{
    struct proof_entry *entries = bucket_of(table, key)->entries;
    uint64_t content = key.high >> BOUNDS_BITS << BOUNDS_BITS |
                       (uint64_t)(NEVER_PROVED - bounds.at_most) << BOUND_BITS | bounds.at_least;
    int place = INT_MAX; /* a worth, and below it an index */
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        int worth = content_for(&entries[i], key) ? 0 : 1 + worth_of(&entries[i]);
        int choice = worth * BUCKET_ENTRIES + i;
        place = choice < place ? choice : place;
    }
    write_entry(&entries[place % BUCKET_ENTRIES], key.low ^ content, content);
    return place / BUCKET_ENTRIES == 1;
}

static void reserve(struct proof_table *table)
{
    while (!table->reserved && table->most_buckets > STARTER_BUCKETS) {
        table->reserved = fk_reserve(table->most_buckets * sizeof(struct proof_bucket));
        table->most_buckets /= table->reserved ? 1 : 2;
    }
}

/* Other threads go on meanwhile. At worst they miss an entry, or lose one. */
static void split_buckets(struct proof_table *table, size_t count)
{
    const struct proof_bucket *old = table->buckets;
    struct proof_bucket *lower = table->reserved;
    struct proof_bucket *upper = lower + count;
    for (size_t bucket = 0; bucket < count; bucket++) {
        for (int i = 0; i < BUCKET_ENTRIES; i++) {
            const struct proof_entry *entry = &old[bucket].entries[i];
            uint64_t seal = atomic_load_explicit(&entry->seal, memory_order_relaxed);
            uint64_t content = atomic_load_explicit(&entry->content, memory_order_relaxed);
            uint64_t moves = (seal ^ content) & count ? UINT64_MAX : 0;
            write_entry(&upper[bucket].entries[i], seal & moves, content & moves);
            write_entry(&lower[bucket].entries[i], seal & ~moves, content & ~moves);
        }
    }
    table->buckets = lower;
    table->mask = 2 * count - 1;
}

static bool is_crowded(const struct proof_table *table)
{
    return table->filled >= (table->mask + 1) * BUCKET_ENTRIES / 2;
}

void fk_count_proofs(struct proof_table *table, size_t added)
{
    table->filled += added;
    if (!is_crowded(table) || atomic_exchange(&table->is_growing, true))
        return;
    reserve(table);
    if (is_crowded(table) && table->mask + 1 < table->most_buckets)
        split_buckets(table, table->mask + 1);
    table->is_growing = false;
}
