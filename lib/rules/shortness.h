/* The Goose lays an Egg where it stood. It is Short, and so are the pieces beside the Egg. */
#ifndef FK_RULES_SHORTNESS_H
#define FK_RULES_SHORTNESS_H

#include "kernel/hooks.h"

/* The Goose is Short, and so is every piece orthogonally next to the Egg. */
static inline squares short_pieces(const struct board *board, enum side side)
{
    (void)side;
    squares goose = only(board->bird);
    return goose | spread(STRAIGHT, board->obstacles & ~goose);
}

static inline squares lay_egg(const struct board *board)
{
    return only(board->bird);
}

static const struct rule_hooks shortness = {
    .name = "shortness", .transparent = short_pieces, .left_by_bird = lay_egg};
static const struct referee shortness_referee = {.passable = "Short"};

#endif
