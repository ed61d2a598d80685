/* The Cube: after a step that neither captures nor checks, its holder may give it up for another.
 */
#ifndef FK_OPTIONS_CUBE_H
#define FK_OPTIONS_CUBE_H

#include "kernel/play.h"

enum { CUBE }; /* its counter: 1 for the holder */

static inline bool may_use_cube(const struct board *board)
{
    return board->phase == FK_BETWEEN_TURNS && board->counters[CUBE][board->side];
}

INLINE void pass_cube(struct board *board)
{
    board->counters[CUBE][board->side] = 0;
    board->counters[CUBE][opponent(board->side)] = 1;
}

INLINE bool earns_cube_move(const struct board *board, const struct event *event)
{
    return !event->victims && !in_check(board, opponent(board->side));
}

static inline void offer_or_pass_cube(struct board *board, const struct event *event)
{
    enum side us = board->side;
    if (!board->counters[CUBE][us] || !is_piece_step(event->step))
        return;
    if (event->phase == FK_MAY_CONTINUE)
        pass_cube(board);
    else if (earns_cube_move(board, event))
        board->phase = FK_MAY_CONTINUE;
}

static const struct rule_hooks cube_hooks = {
    .is_steady = true,
    .after_step = offer_or_pass_cube,
    .may_prolong = may_use_cube,
};

static inline int usual_cube(const struct fk_setup *setup, enum side side)
{
    (void)setup;
    return side == BLACK;
}

#endif
