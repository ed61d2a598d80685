/* Falcon-Hunter (Karl Schultz, 1943): each officer lost lets a Falcon or a Hunter enter. */
#define SET_BITS 64
#define KINDS 8
#include "search/search.h"

#include "rules/entering.h"
#include "variants/falcon_hunter_pieces.h"

#define FALCON_HUNTER_RULES                                                                 \
    .facts.start = ORTHODOX_ARRAY "[FHfh] w KQkq - 0 1", ORTHODOX_RULES, FALCON_AND_HUNTER, \
    .facts.has_pocket = true, .pocket_kinds = 1 << FALCON | 1 << HUNTER,                    \
    .fields = {&entries_earned}, .modules = {&entering}, .drop_modules = 1,                 \
    .referees = {&entry_referee}, .counts_in_lanes = true

static const struct rules rules = {
    .facts.name = "falcon-hunter",
    .facts.summary = "a lost officer lets a Falcon or a Hunter enter (Karl Schultz, 1943)",
    FALCON_HUNTER_RULES,
    .drop_zone = {RANK(0) | RANK(1), RANK(7) | RANK(6)},
};

static const struct rules home_rank_rules = {
    .facts.name = "falcon-hunter+home-rank",
    .facts.summary = "Falcon-Hunter with entries on the first rank only",
    FALCON_HUNTER_RULES,
    .drop_zone = {RANK(0), RANK(7)},
};

const struct fk_variant fk_falcon_hunter = {&rules, ENGINES};
const struct fk_variant fk_falcon_hunter_home_rank = {&home_rank_rules, ENGINES};
