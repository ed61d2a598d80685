/* Popeye's kinds of piece, or walks, and which of a game's kinds moves as each does. */
#ifndef POPEYE_WALKS_H
#define POPEYE_WALKS_H

#include "fairykit.h"

/* Popeye's board; the numbers of its squares run by ranks from a1. */
enum { SIDE_LENGTH = 8, BOARD_SQUARES = SIDE_LENGTH * SIDE_LENGTH, KING_FILE = 4 };

/* The first six walks are FK_PAWN to FK_KING. Sets of walks have a bit for each. */
enum {
    NO_WALK = -1,
    ORTHODOX_PROMOTIONS = 1 << FK_KNIGHT | 1 << FK_BISHOP | 1 << FK_ROOK | 1 << FK_QUEEN,
};

/* NULL past the last. */
const char *code_of_walk(int walk);
int walk_named(struct fk_text code);

int walk_of_kind(const struct fk_variant *variant, int kind);

/* -1 where the game has none. */
int kind_of_walk(const struct fk_variant *variant, int walk);

/* What the game's pawns may become. False, with the kind in `stranger`, where one has no walk. */
bool promotion_walks(const struct fk_variant *variant, uint32_t *walks, int *stranger);

/* What Popeye's may become, with these walks on the board and no PromOnly. */
uint32_t usual_promotions(uint32_t walks_on_board);

#endif
