/* The signs that annotators put after a turn, and the NAGs that they stand for. */
#ifndef FK_NOTATION_PGN_GLYPHS_H
#define FK_NOTATION_PGN_GLYPHS_H

#include "fairykit/pgn.h"

/* The first few NAGs are ! ? !! ?? !? and ?!, which the standard allows as input. */
enum { LAST_STANDARD_GLYPH = 6 };

/* Takes the longest sign off the end of a word, and returns its NAG; 0 where there is none. */
unsigned fk_take_glyph(struct fk_text *word);

/* Zugzwang, initiative, attack, compensation and counterplay have a NAG for each side. A sign is
 * read as White's, and marked with the side FK_BLACK until play shows whose turn it follows. */
static inline bool takes_side(unsigned nag)
{
    return nag == 22 || nag == 36 || nag == 40 || nag == 44 || nag == 132;
}

#endif
