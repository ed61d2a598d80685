/* The modules that any game may have. Each kernel that takes its rules at run time compiles them.
 */
#ifndef FK_RULES_LIST_H
#define FK_RULES_LIST_H

#include "rules/blast.h"
#include "rules/captures_to_hand.h"
#include "rules/castling_race.h"
#include "rules/check_count.h"
#include "rules/dead_ends.h"
#include "rules/duple_check.h"
#include "rules/en_passant.h"
#include "rules/entering.h"
#include "rules/extinction.h"
#include "rules/facing_kings.h"
#include "rules/file_limit.h"
#include "rules/flag.h"
#include "rules/forced_capture.h"
#include "rules/forced_drop.h"
#include "rules/gating.h"
#include "rules/king_capture.h"
#include "rules/late_castling.h"
#include "rules/no_checks.h"
#include "rules/opposite_castling.h"
#include "rules/passing.h"
#include "rules/pawn_drop_mate.h"
#include "rules/petrifying.h"
#include "rules/piece_promotion.h"
#include "rules/promotion_limit.h"
#include "rules/royal_kinds.h"
#include "rules/scorched_squares.h"
#include "rules/shortness.h"
#include "rules/stalemate_odds.h"
#include "rules/standing_king.h"
#include "rules/truce.h"
#include "rules/unlike_bishops.h"
#include "rules/wall_placing.h"
#include "rules/wizardry.h"

/* clang-format off */
static const struct rule_hooks *const shared_modules[] = {
    &blast,
    &captures_to_hand,
    &castling_race,
    &check_count,
    &dead_ends,
    &duple_check,
    &en_passant,
    &entering,
    &extinction,
    &facing_kings,
    &file_limit,
    &flag,
    &forced_capture,
    &forced_drop,
    &gating,
    &king_capture,
    &late_castling,
    &marks_promotions,
    &no_checks,
    &opposite_castling,
    &passing,
    &pawn_drop_mate,
    &petrifying,
    &piece_promotion,
    &promotion_limit,
    &royal_kinds,
    &scorched_squares,
    &shortness,
    &stalemate_odds,
    &standing_king,
    &truce,
    &unlike_bishops,
    &wall_placing,
    &wizardry,
    NULL,
};
/* clang-format on */

#endif
