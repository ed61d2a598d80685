/* Drops must leave a side's bishops evenly on both colours, as in Placement chess. */
#ifndef FK_RULES_UNLIKE_BISHOPS_H
#define FK_RULES_UNLIKE_BISHOPS_H

#include "game/referee.h"
#include "kernel/hooks.h"

INLINE squares dark_squares(void)
{
    squares dark = NO_SQUARES;
    for (int rank = 0; rank < GRID; rank++)
        dark |= (squares)((0x555U << rank % 2) & ((1U << GRID) - 1)) << rank * STRIDE;
    return dark;
}

/* A bishop may not outnumber its half, and another piece must leave room for that half. */
static inline squares keeps_both_colours(const struct board *board, enum side us, int kind)
{
    squares bishops = pieces(board, us, BISHOP);
    squares room = bishops | (empty_squares(board) & (squares)rules_of(board)->drop_zone[us]);
    int all = size_of(bishops) + board->pocket[us][BISHOP];
    squares allowed = NO_SQUARES;
    for (int shade = 0; shade < 2; shade++) {
        squares colour = shade ? dark_squares() : ~dark_squares();
        bool may = kind == BISHOP
                       ? size_of(bishops & colour) < (all + 1) / 2
                       : size_of(room & colour) > all / 2 && size_of(room & ~colour) >= all / 2;
        allowed |= if_so(may, colour);
    }
    return allowed;
}

static inline bool objects_to_like_bishops(const struct fk_setup *setup, struct fk_step step,
                                           struct fk_error *error)
{
    return step.type == FK_DROP && setup->cells[step.to].occupant == FK_EMPTY &&
           region_has(rules_of_setup(setup)->drop_zone[setup->side], step.to) &&
           setup->pocket[setup->side][step.piece] && setup->pocket[setup->side][BISHOP] &&
           fk_object(error, "the bishops must be able to stand on squares of both colours");
}

static const struct referee unlike_bishops_referee = {.objects = objects_to_like_bishops};

static const struct rule_hooks unlike_bishops = {
    .name = "unlike-bishops",
    .drop_squares = keeps_both_colours,
    .referee = &unlike_bishops_referee,
    .words = {.title = "unlike bishops",
              .text = "Drops must let a side's bishops stand on squares of both colours."},
};

#endif
