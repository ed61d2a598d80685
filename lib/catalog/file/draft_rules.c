/* Rules that are each a module. */
#include "catalog/file/draft.h"

#include <string.h>

static bool has_any(const void *bytes, size_t size)
{
    const unsigned char *first = bytes;
    return first[0] || memcmp(first, first + 1, size - 1) != 0;
}

void fk_draft_rules(struct draft *draft)
{
    const struct description *from = draft->from;
    const struct {
        const char *key;
        bool is_used;
    } unplayed[] = {
        {"mobilityRegion", has_any(from->mobility, sizeof from->mobility)},
        {"soldierPromotionRank", from->soldier_rank > 1},
        {"promotionLimit", has_any(from->promotion_limits, sizeof from->promotion_limits)},
        {"promotedPieceType", has_any(from->promoted_types, sizeof from->promoted_types)},
        {"castlingDroppedPiece", from->castles_after_drops},
        {"oppositeCastling", from->castles_opposite},
        {"dropChecks", !from->drops_may_check},
        {"mustDrop", from->must_drop},
        {"dropNoDoubled", from->undoubled_types},
        {"dropOppositeColoredBishop", from->drops_unlike_bishops},
        {"gating", from->has_gates || from->has_gating},
        {"checking", !from->may_check},
        {"mustCapture", from->must_capture},
        {"immobilityIllegal", from->forbids_dead_ends},
        {"flyingGeneral", from->has_flying_kings},
        {"makpongRule", from->is_makpong},
        {"pass", has_any(from->may_pass, 2) || has_any(from->passes_when_stuck, 2)},
        {"blastOnCapture", from->has_blasts},
        {"mutuallyImmuneTypes", from->mutually_immune},
        {"petrifyOnCaptureTypes", from->petrifying},
        {"wallingRule", from->walling},
        {"stalematePieceCount", from->stalemate_counts_men},
        {"materialCounting", from->draw_odds},
        {"shogiPawnDropMateIllegal", from->bans_pawn_drop_mate},
        {"checkCounting", from->counts_checks},
        {"castlingWins", from->winning_castlings},
        {"extinctionValue", from->extinction || from->has_pseudo_royals},
        {"flagRegion", from->flag_zone[WHITE] || from->flag_zone[BLACK]},
        {"king", !(draft->present & only_type(KING))},
    };
    for (size_t i = 0; i < sizeof unplayed / sizeof *unplayed; i++)
        if (unplayed[i].is_used)
            fk_refuse_draft(draft, unplayed[i].key, "this rule is not supported");
}

void fk_draft_endings(struct draft *draft)
{
    const struct description *from = draft->from;
    if (from->stalemate)
        draft->rules->stalemate_worth = (int8_t)(from->stalemate - VALUE_DRAW);
    if (from->checkmate)
        draft->rules->checkmate_bonus = (int8_t)(from->checkmate - VALUE_LOSS);
}
