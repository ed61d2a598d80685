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

/* The depth is at least 1. */
struct perft_engine {
    /* `table` may be NULL. */
    fk_count (*count)(const struct perft_table *table, const struct fk_position *position,
                      int depth);
    /* Adds to `tally`. */
    void (*tally)(const struct fk_position *position, int depth, struct fk_tally *tally);
};

#endif
