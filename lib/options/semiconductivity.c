/* A piece may pass through pieces of its own side. */
#include "options/support.h"

static squares friends(const struct board *board, enum side side)
{
    return board->sides[side];
}

static void forbid_en_passant_through_a_piece(struct board *board, const struct event *event)
{
    (void)event;
    if (board->en_passant != FK_NO_SQUARE && has(all_pieces(board), board->en_passant))
        board->en_passant = FK_NO_SQUARE;
}

const struct option fk_option_semiconductivity = {
    .name = "semiconductivity",
    .summary = "pieces pass through their own side's",
    .words = "A piece may pass through pieces of its own side, and so give check through them, but "
             "may not stop on one.",
    .slot = RULE_SLOT,
    .module = &(const struct rule_hooks){.transparent = friends,
                                         .after_step = forbid_en_passant_through_a_piece,
                                         .promises = PLAIN_MOVES | MASKS_SUFFICE},
};
