/* King of the Hill: chess, but a king that reaches the centre wins too. */
#define SET_BITS 64
#define KINDS ORTHODOX_KINDS
#include "search/search.h"

#include "rules/flag.h"

#define HILL (FILES(3, 4) & (RANK(3) | RANK(4)))

static const struct flag_terms hill = {
    .zone = {HILL, HILL},
    .kinds = {1 << KING, 1 << KING},
    .won = {FK_OWN_ENDING, "hill", "'s king is on the hill"},
};

static const struct rules rules = {
    .facts.name = "king-of-the-hill",
    .facts.summary = "a king that reaches the centre wins",
    .facts.start = ORTHODOX_ARRAY " w KQkq - 0 1",
    .tag = "King of the Hill",
    .aliases = "koth",
    ORTHODOX_RULES,
    .counts_in_lanes = true,
    .modules = {&flag},
    .terms = {&hill},
    .words = {{.title = "the hill", .text = "A player whose king reaches d4, e4, d5 or e5 wins."}},
};

const struct fk_variant fk_king_of_the_hill = {&rules, ENGINES};
