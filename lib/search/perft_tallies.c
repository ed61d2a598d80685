/* Adding tallies, and keeping them in perft's table: each entry holds two of a tally's counts. */
#include <string.h>

#include "search/perft.h"

enum { COUNTS = 2 * ENTRIES_PER_TALLY };

_Static_assert(sizeof(struct fk_tally) == COUNTS * sizeof(fk_count), "a tally is just its counts");

void fk_add_tally(struct fk_tally *total, const struct fk_tally *part)
{
    total->lines = add_lines(total->lines, part->lines);
    total->captures += part->captures;
    total->en_passant += part->en_passant;
    total->castles += part->castles;
    total->promotions += part->promotions;
    total->drops += part->drops;
    total->checks += part->checks;
    total->mates += part->mates;
}

/* As for a depth that no count has. */
static struct fk_key key_of_entry(const struct perft_table *table, struct fk_key key, int depth,
                                  int entry)
{
    return perft_key(table, key, depth + (entry + 1) * DEPTHS);
}

bool fk_recall_tally(const struct perft_table *table, struct fk_key key, int depth,
                     struct fk_tally *tally)
{
    fk_count counts[COUNTS];
    for (int i = 0; i < COUNTS; i += 2) {
        if (!recall_lines(table, key_of_entry(table, key, depth, i / 2), &counts[i]))
            return false;
        counts[i + 1] = (uint64_t)counts[i];
        counts[i] >>= 64;
    }
    memcpy(tally, counts, sizeof counts);
    return true;
}

void fk_keep_tally(const struct perft_table *table, struct fk_key key, int depth,
                   const struct fk_tally *tally)
{
    fk_count counts[COUNTS];
    memcpy(counts, tally, sizeof counts);
    for (int i = 0; i < COUNTS && tally->lines <= UINT64_MAX; i += 2)
        keep_lines(table, key_of_entry(table, key, depth, i / 2), counts[i] << 64 | counts[i + 1]);
}
