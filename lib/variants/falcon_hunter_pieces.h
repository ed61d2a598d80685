/* Karl Schultz's two one-way pieces, for the 8x8 and the 10x10 game. */
#ifndef FK_VARIANTS_FALCON_HUNTER_PIECES_H
#define FK_VARIANTS_FALCON_HUNTER_PIECES_H

#include "kernel/orthodox.h"

enum { FALCON = ORTHODOX_KINDS, HUNTER };

#define FALCON_AND_HUNTER                                                               \
    PIECE(FALCON, 'F', "Falcon",                                                        \
          "slides forward as a bishop and backward as a rook, never along a rank"),     \
        PIECE(HUNTER, 'H', "Hunter",                                                    \
              "slides forward as a rook and backward as a bishop, never along a rank"), \
        .pieces[FALCON].gaits = {{SLIDES(NORTH_WEST | NORTH_EAST | SOUTH)}},            \
        .pieces[HUNTER].gaits = {{SLIDES(NORTH | SOUTH_WEST | SOUTH_EAST)}}

#endif
