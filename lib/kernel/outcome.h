/* Whether the game is over, who has won, and why. Nothing else decides that. */
#ifndef FK_KERNEL_OUTCOME_H
#define FK_KERNEL_OUTCOME_H

#include "kernel/generate.h"

/* Of a position in which no module has ended the game, and the side to move has no step. */
INLINE struct outcome outcome_without_steps(const struct board *board, bool is_checked)
{
    static const struct ending checkmate = {FK_CHECKMATE, "checkmate", " is checkmated"};
    static const struct ending stalemate = {FK_STALEMATE, "stalemate", " is stalemated"};
    static const struct ending no_step[] = {{FK_NO_STEP, "no step", " has no step, and so loses"},
                                            {FK_NO_STEP, "no step", " has no step, and so wins"}};
    const struct rules *sheet = rules_of(board);
    enum worth worth = is_checked ? LOSS + sheet->checkmate_bonus : sheet->stalemate_worth;
    FOR_EACH_HOOK(board, worth_of_no_step, revised, worth = revised(board, is_checked, worth));
    const struct ending *ending = is_checked      ? &checkmate
                                  : worth == DRAW ? &stalemate
                                                  : &no_step[worth == WIN];
    return (struct outcome){ending, board->side, worth};
}

/* Of a position that has no step, for whatever cause. */
INLINE struct outcome final_outcome(const struct board *board)
{
    struct outcome outcome = outcome_by_rule(board);
    return outcome.ending ? outcome : outcome_without_steps(board, in_check(board, board->side));
}

INLINE struct outcome outcome_of(const struct board *board)
{
    return has_step(board) ? PLAYS_ON : final_outcome(board);
}

#endif
