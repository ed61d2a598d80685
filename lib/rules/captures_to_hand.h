/*
 * The rule of Crazyhouse: a captured piece goes into its captor's pocket, as a pawn if it once was
 * one. The including file defines PROMOTED_BIT, the bit of a mark that remembers that.
 */
#ifndef FK_RULES_CAPTURES_TO_HAND_H
#define FK_RULES_CAPTURES_TO_HAND_H

#include "game/error.h"
#include "kernel/play.h"
#include "kernel/variant.h"

#define PROMOTION_SIGN '~'

INLINE squares promoted_pieces(const struct board *board)
{
    return board->layers[KINDS + PROMOTED_BIT];
}

static inline void mark_promotion(struct board *board, const struct event *event)
{
    bool changes = event->step.type == FK_PROMOTION || event->step.type == FK_CHANGE;
    if (changes && is_pawn_kind(board, event->step.piece) &&
        rules_of(board)->pieces[event->step.piece].promoted_kind != event->step.detail + 1)
        board->layers[KINDS + PROMOTED_BIT] |= only(event->step.to) & all_pieces(board);
}

/* A blast takes the captor's own pieces too, and those go to the other side. */
static inline void take_to_hand(struct board *board, squares victims)
{
    squares lost = rules_of(board)->pocket_kinds >> KING & 1 ? NO_SQUARES : board->layers[KING];
    FOR_EACH_SQUARE (square, victims & ~lost) {
        int kind = has(promoted_pieces(board), square) ? PAWN : kind_at(board, square);
        uint8_t *held = &board->pocket[has(board->sides[WHITE], square) ? BLACK : WHITE][kind];
        *held = (uint8_t)(*held + (*held < UINT8_MAX));
    }
}

static inline bool accepts_promotion_signs(const struct fk_setup *setup, struct fk_error *error)
{
    int bit = bit_of_sign(setup->variant->rules, PROMOTION_SIGN);
    for (int square = 0; bit >= 0 && square < FK_SQUARES; square++) {
        struct fk_cell cell = setup->cells[square];
        if (cell.occupant == FK_PIECE && (cell.mark >> bit & 1) &&
            ((cell.kind == KING && !setup->variant->rules->has_royal_set) ||
             setup->variant->rules->pieces[cell.kind].is_pawn))
            return fk_fail(error, 0, "%s cannot have been promoted, as its ~ says",
                           fk_occupant_on(setup, (fk_square)square).text);
    }
    return true;
}

static inline void recycling_aims(const struct board *board, struct aims *aims)
{
    (void)board;
    aims->recycles = true;
}

static const struct rule_hooks marks_promotions = {
    .name = "marks-promotions", .after_step = mark_promotion, .promises = PLAIN_MOVES};
static const struct rule_hooks captures_to_hand = {
    .name = "captures-to-hand",
    .before_capture = take_to_hand,
    .aims = recycling_aims,
    .words = {.title = "captures",
              .text = "A captured piece changes sides and goes into its captor's pocket, as a "
                      "pawn if it once was one."},
};
static const struct referee promotion_signs = {.accepts = accepts_promotion_signs};

#endif
