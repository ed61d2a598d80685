/* In a game without check, a side loses when it has no king left. */
#ifndef FK_RULES_KING_CAPTURE_H
#define FK_RULES_KING_CAPTURE_H

#include "kernel/hooks.h"

static const struct ending king_captured = {FK_KING_CAPTURED, "king captured",
                                            "'s king is captured"};

static inline struct outcome lost_king(const struct board *board)
{
    if (pieces(board, WHITE, KING) && pieces(board, BLACK, KING))
        return PLAYS_ON;
    return (struct outcome){&king_captured, pieces(board, WHITE, KING) ? BLACK : WHITE, LOSS};
}

static inline void kings_are_vital(const struct board *board, struct aims *aims)
{
    for (enum side side = WHITE; side <= BLACK; side++)
        aims->vital[side] |= pieces(board, side, KING);
}

static inline const char *king_capture_ending(const void *terms, size_t index)
{
    (void)terms;
    return index == 0 ? king_captured.name : NULL;
}

static const struct rule_hooks king_capture = {
    .name = "king-capture",
    .ends = lost_king,
    .aims = kings_are_vital,
    .promises = ENDS_AS_USUAL,
    .words = {.title = "winning",
              .text = "A player wins by capturing the king.",
              .ending = king_capture_ending},
};

#endif
