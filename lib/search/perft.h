/* What perft asks of each game. A position may be within a turn, which then counts as one. */
#ifndef FK_SEARCH_PERFT_H
#define FK_SEARCH_PERFT_H

#include "search/perft_table.h"

/* Sums stop here, so that an overflow shows in the total. */
#define TOO_MANY_LINES (~(fk_count)0)

static inline fk_count add_lines(fk_count some, fk_count more)
{
    return some + more < some ? TOO_MANY_LINES : some + more;
}

/* A game's salts for the table: one for each depth, of a count and of each entry of a tally. */
enum {
    DEPTHS = FK_DEEPEST + 1,
    ENTRIES_PER_TALLY = 4,
    GAME_SALTS = DEPTHS * (1 + ENTRIES_PER_TALLY)
};

void fk_add_tally(struct fk_tally *total, const struct fk_tally *part);
bool fk_recall_tally(const struct perft_table *table, struct fk_key key, int depth,
                     struct fk_tally *tally);
void fk_keep_tally(const struct perft_table *table, struct fk_key key, int depth,
                   const struct fk_tally *tally);

/* The depth is at least 1, and `table` may be NULL. */
struct perft_engine {
    fk_count (*count)(const struct perft_table *table, const struct fk_position *position,
                      int depth);
    /* Adds to `tally`. */
    void (*tally)(const struct perft_table *table, const struct fk_position *position, int depth,
                  struct fk_tally *tally);
};

#endif
