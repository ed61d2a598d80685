/* The Fiend captures nothing, and freezes every enemy next to it. */
#include "options/support.h"

static squares next_to_fiends(const struct board *board, enum side side)
{
    return board->sides[side] & neighbours_of(pieces(board, opponent(side), QUEEN));
}

const struct option fk_option_fiend = {
    .name = "fiend",
    .summary = "leaps three squares off the queen's lines, never captures, and freezes",
    .slot = QUEEN,
    .pieces = {{.facts.name = "Fiend",
                .betza = "mLmZ",
                .piece.goes = "leaps (3,1) or (3,2) to an empty square",
                .piece.also = "It never captures. An enemy next to it is frozen: it neither moves "
                              "nor gives check."}},
    .module = &(const struct rule_hooks){.frozen = next_to_fiends,
                                         .permits = fk_permits_unfrozen,
                                         .restricts = fk_frozen_movers},
    .referee = &(const struct referee){.objects = fk_objects_to_frozen},
};
