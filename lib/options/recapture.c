/* Recapture: Crazyhouse, except that a dropped piece which is captured leaves the game. */
#include "kernel/run_time.h"

#include "options/option.h"
#include "rules/captures_to_hand.h"

static void take_undropped_to_hand(struct board *board, squares victims)
{
    take_to_hand(board, victims & ~board->layers[KINDS + DROPPED_BIT]);
}

static void mark_drop_or_promotion(struct board *board, const struct event *event)
{
    mark_promotion(board, event);
    if (event->step.type == FK_DROP)
        board->layers[KINDS + DROPPED_BIT] |= only(event->step.to);
}

static squares drop_squares(const struct board *board, enum side us, int kind)
{
    return kind == SECOND_PAWN ? ~(squares)rules_of(board)->no_pawn_drop[us] : ALL_SQUARES;
}

static void open_pockets(struct rules *rules)
{
    rules->facts.has_pocket = true;
    for (int kind = 0; kind < rules->facts.kinds; kind++)
        if (rules->facts.pieces[kind].letter && kind != KING)
            rules->pocket_kinds |= (uint16_t)(1U << kind);
    rules->drop_zone[WHITE] = rules->drop_zone[BLACK] = rules->board;
    rules->no_pawn_drop[WHITE] = rules->no_pawn_drop[BLACK] = RANK(0) | RANK(7);
    add_referee(rules, &promotion_signs);
}

const struct option fk_option_recapture = {
    .name = "recapture",
    .summary = "Crazyhouse drops, but a dropped piece that is captured is gone",
    .slot = RULE_SLOT,
    .module = &(const struct rule_hooks){.promises = PLAIN_MOVES,
                                         .drop_squares = drop_squares,
                                         .before_capture = take_undropped_to_hand,
                                         .after_step = mark_drop_or_promotion},
    .referee = &(
        const struct referee){.sign = '^', .sign_bit = 1 << DROPPED_BIT, .changes_material = true},
    .amend = open_pockets,
};
