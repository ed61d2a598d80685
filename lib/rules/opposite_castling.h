/* Opposite castling: once a side has castled, the other may do so only on the other wing. */
#ifndef FK_RULES_OPPOSITE_CASTLING_H
#define FK_RULES_OPPOSITE_CASTLING_H

#include "kernel/king.h"

static inline void claim_wing(struct board *board, const struct event *event)
{
    if (event->step.type != FK_CASTLING)
        return;
    enum side them = opponent(board->side);
    FOR_EACH_SQUARE (rook, castling_rooks(board, them))
        if ((rook > first_of(castling_kings(board, them))) ==
            (event->step.detail > event->step.from))
            board->rights &= ~only(rook);
}

static const struct rule_hooks opposite_castling = {
    .name = "opposite-castling",
    .after_step = claim_wing,
    .promises = PLAIN_MOVES,
    .words = {.title = "opposite castling",
              .text = "The two sides may not castle on the same wing."},
};

#endif
