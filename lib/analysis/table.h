/* What earlier searches found, by position. Threads share it with no lock. */
#ifndef FK_ANALYSIS_TABLE_H
#define FK_ANALYSIS_TABLE_H

#include "analysis/analyst.h"

enum bound { NO_BOUND, AT_LEAST, AT_MOST, EXACTLY };

/* A step in few bits: its origin, its destination, and a hash of the rest. 0 is no step. */
typedef uint32_t step_tag;

static inline step_tag tag_of(struct fk_step step)
{
    uint64_t whole;
    memcpy(&whole, &step, sizeof whole);
    return step.from | (uint32_t)step.to << 8 | (uint32_t)(mixed(whole) >> 48 | 1) << 16;
}

static inline int origin_in(step_tag tag)
{
    return (int)(tag & 0xff);
}

static inline int destination_in(step_tag tag)
{
    return (int)(tag >> 8 & 0xff);
}

static inline bool has_tag(struct fk_step step, step_tag tag)
{
    return (step.from | step.to << 8) == (uint16_t)tag && tag_of(step) == tag;
}

struct finding {
    step_tag best;
    int16_t score;
    uint8_t depth;
    fk_square bird; /* where it went after the best step */
};

/* `check` is the key crossed with the finding, so that halves of two entries match no key. Its
 * lowest byte holds the bound, whether the position lay on a principal line, and the age. */
struct entry {
    _Atomic uint64_t check, finding;
};

enum { BUCKET = 4, BOUND_BITS = 3, WAS_PRINCIPAL = 4, AGE_STEP = 8, FLAG_BITS = 0xff };

struct table {
    struct entry *entries;
    size_t buckets;
    uint8_t age;
};

struct recollection {
    struct finding finding;
    enum bound bound; /* NO_BOUND where nothing is known */
    bool was_principal;
};

static inline struct entry *bucket_of(const struct table *table, uint64_t key)
{
    return table->entries + ((key >> 32) * table->buckets >> 32) * BUCKET;
}

/* Returns whether the entry is about this key. */
static inline bool read_entry(const struct entry *entry, uint64_t key, struct finding *finding,
                              unsigned *flags)
{
    uint64_t check = atomic_load_explicit(&entry->check, memory_order_relaxed);
    uint64_t word = atomic_load_explicit(&entry->finding, memory_order_relaxed);
    memcpy(finding, &word, sizeof word);
    *flags = check & FLAG_BITS;
    return (check ^ key ^ word) <= FLAG_BITS;
}

static inline struct recollection recall(const struct table *table, uint64_t key)
{
    const struct entry *bucket = bucket_of(table, key);
    struct finding finding;
    unsigned flags;
    for (int i = 0; i < BUCKET; i++)
        if (read_entry(&bucket[i], key, &finding, &flags))
            return (struct recollection){finding, flags & BOUND_BITS, flags & WAS_PRINCIPAL};
    return (struct recollection){.finding.bird = FK_NO_SQUARE};
}

/* Takes the place of what was known of the key or, failing that, of what is shallow and old. */
static inline void remember(struct table *table, uint64_t key, struct recollection news)
{
    struct entry *bucket = bucket_of(table, key), *victim = bucket;
    int least = INT16_MAX;
    for (struct entry *entry = bucket; entry < bucket + BUCKET; entry++) {
        struct finding old;
        unsigned flags;
        bool is_same = read_entry(entry, key, &old, &flags);
        int age = (uint8_t)(table->age - flags / AGE_STEP * AGE_STEP);
        int merit = is_same ? INT16_MIN : (flags & BOUND_BITS ? old.depth - age : -FLAG_BITS);
        if (is_same && !age && news.bound != EXACTLY && old.depth > news.finding.depth + 3)
            return;
        if (is_same && !news.finding.best) {
            news.finding.best = old.best;
            news.finding.bird = old.bird;
        }
        victim = merit < least ? entry : victim;
        least = smaller(merit, least);
    }
    uint64_t word;
    memcpy(&word, &news.finding, sizeof word);
    unsigned flags = news.bound | (news.was_principal ? WAS_PRINCIPAL : 0U) | table->age;
    atomic_store_explicit(&victim->finding, word, memory_order_relaxed);
    atomic_store_explicit(&victim->check, ((key ^ word) & ~(uint64_t)FLAG_BITS) | flags,
                          memory_order_relaxed);
}

#endif
