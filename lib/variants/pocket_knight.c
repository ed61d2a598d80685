/* Pocket Knight: chess, with one more knight for each side to drop anywhere. */
#define SET_BITS 64
#define KINDS ORTHODOX_KINDS
#include "game/referee.h"
#include "search/search.h"

static const struct referee referee = {.accepts = fk_accepts_single_reserves};

static const struct rules rules = {
    .facts.name = "pocket-knight",
    .facts.summary = "each side may drop one extra knight",
    .facts.start = ORTHODOX_ARRAY "[Nn] w KQkq - 0 1",
    ORTHODOX_RULES,
    .facts.has_pocket = true,
    .pocket_kinds = 1 << KNIGHT,
    .drop_zone = {WHOLE_GRID, WHOLE_GRID},
    .referees = {&referee},
    .counts_in_lanes = true,
};

const struct fk_variant fk_pocket_knight = {&rules, ENGINES};
