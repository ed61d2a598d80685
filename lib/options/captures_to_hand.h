/*
 * The rule of Crazyhouse: a captured piece goes into its captor's pocket, as a pawn if it once was
 * one. The including file defines PROMOTED_BIT, the bit of a mark that remembers that.
 */
#ifndef FK_OPTIONS_CAPTURES_TO_HAND_H
#define FK_OPTIONS_CAPTURES_TO_HAND_H

#include "kernel/play.h"

INLINE squares promoted_pieces(const struct board *board)
{
    return board->layers[KINDS + PROMOTED_BIT];
}

static inline void mark_promotion(struct board *board, const struct event *event)
{
    bool changes = event->step.type == FK_PROMOTION || event->step.type == FK_CHANGE;
    if (changes && is_pawn_kind(board, event->step.piece))
        board->layers[KINDS + PROMOTED_BIT] |= only(event->step.to) & all_pieces(board);
}

static inline void take_to_hand(struct board *board, squares victims)
{
    FOR_EACH_SQUARE (square, victims & ~board->sides[board->side] & ~board->layers[KING]) {
        int kind = has(promoted_pieces(board), square) ? PAWN : kind_at(board, square);
        uint8_t *held = &board->pocket[board->side][kind];
        *held = (uint8_t)(*held + (*held < UINT8_MAX));
    }
}

static const struct rule_hooks marks_promotions = {.is_steady = true, .after_step = mark_promotion};
static const struct rule_hooks captures_to_hand = {.is_steady = true,
                                                   .before_capture = take_to_hand};
static const struct referee promotion_signs = {.sign = '~', .sign_bit = 1 << PROMOTED_BIT};

#endif
