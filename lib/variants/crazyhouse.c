/* Crazyhouse: a captured piece changes sides, and may be dropped as a turn. */
#define SET_BITS 64
#define KINDS ORTHODOX_KINDS
#define MARK_BITS 1
#define PROMOTED_BIT 0
#include "search/search.h"

#include "rules/captures_to_hand.h"

static const struct referee men_change_sides = {.changes_material = true};

static const struct rules rules = {
    .facts.name = "crazyhouse",
    .facts.summary = "captured pieces change sides, and may be dropped",
    .facts.start = ORTHODOX_ARRAY "[] w KQkq - 0 1",
    .aliases = "zh,house",
    ORTHODOX_RULES,
    .facts.has_pocket = true,
    .pocket_kinds = 1 << PAWN | OFFICERS,
    .drop_zone = {WHOLE_GRID, WHOLE_GRID},
    .no_pawn_drop = {RANK(0) | RANK(7), RANK(0) | RANK(7)},
    .counts_in_lanes = true,
    .signs[PROMOTED_BIT] = PROMOTION_SIGN,
    .modules = {&captures_to_hand, &marks_promotions},
    .referees = {&promotion_signs, &men_change_sides},
};

const struct fk_variant fk_crazyhouse = {&rules, ENGINES};
