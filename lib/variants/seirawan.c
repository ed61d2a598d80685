/* Seirawan chess (Yasser Seirawan and Bruce Harper, 2007): a Hawk and an Elephant enter by gating.
 */
#define SET_BITS 64
#define KINDS 8
#include "search/search.h"

#include "rules/gating.h"

enum { HAWK = ORTHODOX_KINDS, ELEPHANT };

static const struct referee referee = {.accepts = fk_accepts_single_reserves};

static const struct rules rules = {
    .facts.name = "seirawan",
    .facts.summary = "a Hawk and an Elephant enter by gating (Yasser Seirawan, Bruce Harper, 2007)",
    .facts.start = ORTHODOX_ARRAY "[EHeh] w KQBCDFGkqbcdfg - 0 1",
    .aliases = "s-chess,sharper",
    ORTHODOX_BOARD,
    ORTHODOX_PIECES,
    PIECE(HAWK, 'H', "Hawk", "moves as a bishop or as a knight"),
    .pieces[HAWK].gaits = {{SLIDES(DIAGONAL)}, {LEAPS(2, 1)}},
    PIECE(ELEPHANT, 'E', "Elephant", "moves as a rook or as a knight"),
    .pieces[ELEPHANT].gaits = {{SLIDES(STRAIGHT)}, {LEAPS(2, 1)}},
    PAWNS_PROMOTING_TO(OFFICERS | 1 << HAWK | 1 << ELEPHANT),
    ORTHODOX_CASTLING,
    .castling.all_keep_rights = true,
    .facts.has_pocket = true,
    .pocket_kinds = 1 << HAWK | 1 << ELEPHANT,
    .modules = {&gating},
    .referees = {&gating_referee, &referee},
};

const struct fk_variant fk_seirawan = {&rules, ENGINES};
