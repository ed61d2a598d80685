/* Duck (Tim Paulden, 2016): no check, and each turn ends with a move of the blocking duck. */
#define SET_BITS 64
#define KINDS ORTHODOX_KINDS
#include "search/search.h"

#include "rules/king_capture.h"

static const struct rules rules = {
    .facts.name = "duck",
    .facts.summary = "each turn also moves a duck that blocks (Tim Paulden, 2016)",
    .facts.start = ORTHODOX_ARRAY " w KQkq - 0 1",
    ORTHODOX_RULES,
    .facts.has_no_check = true,
    .stalemate_worth = WIN,
    .facts.bird = "duck",
    .records_whole_turns = true,
    .modules = {&king_capture},
};

const struct fk_variant fk_duck = {&rules, ENGINES};
