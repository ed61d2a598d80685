/* What the reader of PGN4 is made of. Each `take_` function that matches moves `rest` on. */
#ifndef PGN4_PARTS_H
#define PGN4_PARTS_H

#include "buffer.h"

enum { GRID = 14, BORDER = 3, SIDE = GRID - 2 * BORDER };

#define DUCK_SIGN "\u0398"

bool take_string(struct fk_text *rest, const char *string);

/* Takes one byte that is among `bytes`, and returns it; 0 where there is none. */
char take_one_of(struct fk_text *rest, const char *bytes);

/* Takes all up to `end`, and that too. Without an `end`, it takes the whole. */
struct fk_text take_until(struct fk_text *rest, char end);

/* Takes a square of the inner board, such as d4, and adds its usual name, a1. */
bool take_square(struct fk_text *rest, struct buffer *out);

struct pgn4_tag {
    struct fk_text name, value;
};

/* The value may run over several lines. */
bool take_tag(struct fk_text *rest, struct pgn4_tag *tag);

/* Adds the FEN for a StartFen4 that spells out a position. False where it is not one of Duck. */
bool translate_fen4(struct fk_text fen4, struct buffer *fen);

#endif
