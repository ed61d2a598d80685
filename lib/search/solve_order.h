/* Which steps to try first. Order changes the time that a proof takes, never its answer. */
#ifndef FK_SEARCH_SOLVE_ORDER_H
#define FK_SEARCH_SOLVE_ORDER_H

#include "search/solve_mates.h"

/* Past this many, a step is unlikely to settle the position, and picking the best costs too much.
 */
enum { MOST_RANKED = 12 };
static const int T[] = {8, 6, 3, 4, 8, 4};

INLINE uint16_t hint_of(struct fk_step step)
{
    return (uint16_t)(step.from << 8 | step.to);
}

INLINE struct fk_step *killers_of(struct prover *prover, const struct board *board, int plies)
{
    return prover->killers[plies][board->phase != FK_BETWEEN_TURNS];
}

INLINE void note_killer(struct prover *prover, const struct board *board, int plies,
                        struct fk_step step)
{
    struct fk_step *killers = killers_of(prover, board, plies);
    if (!same_step(killers[0], step)) {
        killers[1] = killers[0];
        killers[0] = step;
    }
}

INLINE void swap_choices(struct choice *a, struct choice *b)
{
    struct choice held = *a;
    *a = *b;
    *b = held;
}

INLINE void bring_best_forward(struct choice *choices, size_t count)
{
    size_t best = 0;
    int highest = choices[0].promise;
    for (size_t i = 1; i < count; i++) {
        best = choices[i].promise > highest ? i : best;
        highest = choices[i].promise > highest ? choices[i].promise : highest;
    }
    swap_choices(choices, &choices[best]);
}

/* A defence is good if it leaves the attacker few steps, and its own king room. */
OUT_OF_LINE int promise_of_defence(const struct board *board, struct fk_step step)
{
    enum side us = board->side;
    struct board next = *board;
    play(&next, step);
    if (lacks_a_king(&next))
        return 1000;
    next.side = (uint8_t)opponent(us);
    next.phase = FK_BETWEEN_TURNS;
    squares flights = around(king_square(&next, us)) & landing_squares(&next, us);
    flights &= flights ? ~unsafe_for_king(&next, us, flights) : NO_SQUARES;
    return T[0] * size_of(flights) - 4 * (int)count_steps(&next);
}

/* False where any order will do. */
OUT_OF_LINE bool rank_choices(struct prover *prover, const struct board *board, int plies,
                              uint16_t hint, struct choice *choices, size_t count)
{
    const struct fk_step *killers = killers_of(prover, board, plies);
    bool defends = !is_willing(prover, plies);
    if (!defends) {
        for (size_t i = 0; i < count; i++)
            if (same_step(choices[i].step, killers[0]))
                swap_choices(choices, &choices[i]);
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        struct fk_step step = choices[i].step;
        int promise = T[1] * same_step(step, killers[0]) + T[2] * same_step(step, killers[1]) +
                      T[3] * (hint_of(step) == hint);
        if (plies >= 4 && prover->genre == FK_DIRECT)
            promise += promise_of_defence(board, step);
        else
            promise += T[4] * (step.piece == KING) + T[5] * has(all_pieces(board), step.to);
        choices[i].promise = promise;
    }
    return true;
}

#endif
