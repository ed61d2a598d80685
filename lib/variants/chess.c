/* Chess, and Chess960, which plays by the same kernel: castling takes its rook from the rights. */
#define SET_BITS 64
#define KINDS ORTHODOX_KINDS
#include "search/search.h"

static const struct rules rules = {
    .facts.name = "chess",
    .facts.summary = "FIDE chess",
    .facts.start = ORTHODOX_ARRAY " w KQkq - 0 1",
    .aliases = "standard,normal,classical,orthodox,blitz,lightning,untimed,nonstandard",
    .recipe = "",
    ORTHODOX_RULES,
    .counts_in_lanes = true,
};

static const struct rules shuffled_rules = {
    .facts.name = "chess960",
    .facts.summary = "chess from a shuffled first rank (Bobby Fischer)",
    .facts.start = ORTHODOX_ARRAY " w KQkq - 0 1",
    .aliases = "fischerandom,fischer random,frc,wild/fr,freestyle,960",
    ORTHODOX_RULES,
    .castling.from_any_file = true,
    .counts_in_lanes = true,
};

const struct fk_variant fk_chess = {&rules, ENGINES};
const struct fk_variant fk_chess960 = {&shuffled_rules, ENGINES};
