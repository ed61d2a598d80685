/* Capture by chains of jumps, for any piece: it jumps in the ways of its first gait, from any
 * distance if that gait rides. */
#ifndef FK_OPTIONS_CHAIN_H
#define FK_OPTIONS_CHAIN_H

#include "options/kit.h"

enum { MOST_JUMPS = 8 };

extern const struct piece_hooks fk_jumper_hooks;
extern const struct referee fk_jumper_referee;

/* The pieces of a kind that have a chain which takes an enemy on `target`. */
squares fk_jumpers_on(const struct board *board, enum side side, int kind, int target);

/* A step's origin and each of its landings; returns how many squares that is. */
int fk_route_of(struct fk_step step, int route[MOST_JUMPS + 1]);

/* What the mover's piece from `origin` takes by one jump of a chain; empty for no such jump. */
squares fk_victim_of_jump(const struct board *board, int origin, int from, int to, squares taken);

INLINE int kind_after_chain(struct fk_step step)
{
    return (int)(step.detail % FK_KINDS);
}

#endif
