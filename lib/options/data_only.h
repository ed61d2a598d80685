/* The adopted pieces that are data alone, which luotuoqi compiles. Each macro is given the
 * designators of a piece's facts and of the piece. */
#ifndef FK_OPTIONS_DATA_ONLY_H
#define FK_OPTIONS_DATA_ONLY_H

#include "kernel/orthodox.h"

#define OR_LAME_CAMEL ", or passes two empty squares and ends one diagonal step outward"

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are designators */
#define EAGLET(facts, piece) \
    facts = {'E', "Eaglet", false}, \
    piece = {.gaits = {{STEPS(NORTH_WEST | NORTH_EAST | SOUTH)}}, \
             .goes = "steps diagonally forward or straight back, never straight ahead", \
             .also = "It captures as it moves, and does not promote on the last rank."}

#define MULE(facts, piece) \
    facts = {'M', "Mule", false}, \
    piece = {.gaits = {{LEAPS(2, 1)}, {STEPS(STRAIGHT)}}, \
             .goes = "leaps as a knight, or steps one square along a rank or file"}

#define ROOK_CAMEL(facts, piece) \
    facts = {'R', "Rook-Camel", false}, \
    piece = {.gaits = {{SLIDES(STRAIGHT)}, {LEAPS(3, 1), .is_lame = true}}, \
             .goes = "slides as a rook" OR_LAME_CAMEL}
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

#endif
