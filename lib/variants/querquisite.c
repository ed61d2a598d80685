/* Querquisite (Abdul-Rahman Sibahi, 2007): a piece that moves as whichever starts on its file. */
#define SET_BITS 128
#define KINDS 7
#include "search/search.h"

enum { QUERQUISITE = ORTHODOX_KINDS };
enum {
    A = 1 << 0,
    B = 1 << 1,
    C = 1 << 2,
    D = 1 << 3,
    E = 1 << 4,
    F = 1 << 5,
    G = 1 << 6,
    H = 1 << 7
};

/* The board has ranks 0 and 9 on these files alone. */
#define CENTRE FILES(2, 5)
#define WINGS (FILES(0, 7) & ~CENTRE)

#define ARRAY "**1uu1**/" ORTHODOX_ARRAY "/**1UU1**"

/* clang-format off */
#define QUERQUISITE_RULES \
    GRID_OF(8, 10, 0), \
    .board = CENTRE | (WINGS & ~RANK(0) & ~RANK(9)), \
    ORTHODOX_PIECES, \
    PIECE(QUERQUISITE, 'U', "Querquisite", "moves as the piece that starts on its file"), \
    .pieces[QUERQUISITE].gaits = {{SLIDES(STRAIGHT), .files = A | D | H}, \
                                  {LEAPS(2, 1), .files = B | G}, \
                                  {SLIDES(DIAGONAL), .files = C | D | F}, \
                                  {STEPS(EVERY_WAY), .files = E}}, \
    .pawns = {.start = {RANK(2), RANK(7)}, .first_stride = 2, .en_passant = true}, \
    .pawns.promotions = {{{RANK(8) & WINGS, RANK(1) & WINGS}, OFFICERS}, \
                         {{RANK(8) & CENTRE, RANK(1) & CENTRE}, OFFICERS | 1 << PAWN}, \
                         {{RANK(9), RANK(0)}, OFFICERS | 1 << QUERQUISITE}}, \
    .counts_in_lanes = true
/* clang-format on */

/* The kernel is compiled with the King's Leap. Without the option, no king has the right to it. */
static const struct rules rules = {
    .facts.name = "querquisite+kings-leap",
    .facts.summary = "Querquisite, where a king's first move may be a knight's leap",
    .facts.start = ARRAY " w Ee - 0 1",
    QUERQUISITE_RULES,
    .pieces[KING].gaits[1] = {LEAPS(2, 1), .use = MOVES_ONLY, .need = FIRST_MOVE},
};

static const struct rules rules_without_leap = {
    .facts.name = "querquisite",
    .facts.summary = "a piece that moves by the file it stands on (Abdul-Rahman Sibahi, 2007)",
    .facts.start = ARRAY " w - - 0 1",
    QUERQUISITE_RULES,
};

const struct fk_variant fk_querquisite = {&rules_without_leap, ENGINES};
const struct fk_variant fk_querquisite_kings_leap = {&rules, ENGINES};
