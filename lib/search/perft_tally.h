/* Perft with its last turns sorted into captures, checks and the like. */
#ifndef FK_SEARCH_PERFT_TALLY_H
#define FK_SEARCH_PERFT_TALLY_H

#include "kernel/generate.h"

struct tally_node {
    const struct board *board;
    int depth;
    unsigned types; /* a bit for each type of step in the turn so far */
    bool captured;
    struct fk_tally *tally;
};

/* In a game with a bird, the piece's step stands for a turn for each square of the bird. */
static void tally_turn(const struct tally_node *last)
{
    const struct board *board = last->board;
    struct fk_tally *tally = last->tally;
    unsigned turns = has_bird(board) ? (unsigned)size_of(empty_squares(board)) : 1;
    bool checks = in_check(board, board->side);
    tally->lines += turns;
    tally->captures += last->captured ? turns : 0;
    tally->checks += checks ? turns : 0;
    tally->mates += is_ended(board) || (checks && !has_step(board)) ? turns : 0;
    if (last->types == 1U << FK_MOVE)
        return;
    tally->en_passant += last->types & 1U << FK_EN_PASSANT ? turns : 0;
    tally->castles += last->types & 1U << FK_CASTLING ? turns : 0;
    tally->promotions += last->types & (1U << FK_PROMOTION | 1U << FK_CHANGE) ? turns : 0;
    tally->drops += last->types & 1U << FK_DROP ? turns : 0;
}

static bool tally_steps(void *context, struct steps steps)
{
    const struct tally_node *node = context;
    FOR_EACH_SQUARE (to, steps.to) {
        struct board next = *node->board;
        struct tally_node child = *node;
        child.board = &next;
        child.captured |= play(&next, step_to(steps, to)) != NO_SQUARES;
        child.types |= steps.type < FK_OPTION_STEP ? 1U << steps.type : 0;
        bool ends_turn = next.side != node->board->side;
        if (node->depth == 1 && (ends_turn || has_bird(&next))) {
            tally_turn(&child);
            continue;
        }
        if (ends_turn)
            child = (struct tally_node){&next, node->depth - 1, 0, false, node->tally};
        each_batch(&next, tally_steps, &child);
    }
    return true;
}

static void perft_tally(const struct fk_position *position, int depth, struct fk_tally *tally)
{
    const struct board *board = board_of(position);
    each_batch(board, tally_steps, &(struct tally_node){board, depth, 0, false, tally});
}

#endif
