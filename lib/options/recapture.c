/* Recapture: Crazyhouse, except that a dropped piece which is captured leaves the game. */
#include "options/support.h"

#include "rules/captures_to_hand.h"

static const struct mark dropped = {'^', .lasts = true};

static void take_undropped_to_hand(struct board *board, squares victims)
{
    take_to_hand(board, victims & ~board->layers[KINDS + mark_bit(board, &dropped)]);
}

static void mark_drop_or_promotion(struct board *board, const struct event *event)
{
    mark_promotion(board, event);
    if (event->step.type == FK_DROP)
        board->layers[KINDS + mark_bit(board, &dropped)] |= only(event->step.to);
}

static squares drop_squares(const struct board *board, enum side us, int kind)
{
    return is_pawn_kind(board, kind) ? ~(squares)rules_of(board)->no_pawn_drop[us] : ALL_SQUARES;
}

static void open_pockets(struct rules *rules)
{
    rules->facts.has_pocket = true;
    for (int kind = 0; kind < rules->facts.kinds; kind++)
        if (rules->facts.pieces[kind].letter && kind != KING)
            rules->pocket_kinds |= (uint16_t)(1U << kind);
    rules->drop_zone[WHITE] = rules->drop_zone[BLACK] = rules->board;
    rules->no_pawn_drop[WHITE] = rules->no_pawn_drop[BLACK] =
        RANK(0) | RANK(rules->facts.ranks - 1);
    rules->signs[PROMOTED_BIT] = PROMOTION_SIGN;
    add_referee(rules, &promotion_signs);
}

const struct option fk_option_recapture = {
    .name = "recapture",
    .summary = "Crazyhouse drops, but a dropped piece that is captured is gone",
    .words =
        "A captured piece changes sides and goes into its captor's pocket, as a pawn if it once "
        "was one. But a piece that has been dropped is gone for good when it is captured.",
    .slot = RULE_SLOT,
    .module = &(const struct rule_hooks){.promises = PLAIN_MOVES,
                                         .drop_squares = drop_squares,
                                         .before_capture = take_undropped_to_hand,
                                         .after_step = mark_drop_or_promotion},
    .referee = &(const struct referee){.changes_material = true},
    .mark = &dropped,
    .decides = {FATE_OF_VICTIMS},
    .needs = HAS_NO_POCKET,
    .amend = open_pockets,
};
