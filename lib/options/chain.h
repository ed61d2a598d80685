/* Capture by chains of jumps, for any piece: it jumps in the ways of its first gait, from any
 * distance if that gait rides. */
#ifndef FK_OPTIONS_CHAIN_H
#define FK_OPTIONS_CHAIN_H

#include "options/support.h"

enum { MOST_JUMPS = 8 };

extern const struct piece_hooks fk_jumper_hooks;
extern const struct rule_hooks fk_jumper_checks;
extern const struct referee fk_jumper_referee;
extern const struct step_type fk_chain, fk_promoting_chain;

/* The members of a jumper's option. */
#define CAPTURES_BY_CHAINS                                      \
    .module = &fk_jumper_checks, .referee = &fk_jumper_referee, \
    .steps = {&fk_chain, &fk_promoting_chain}

#define CHAIN_WORDS                                                                            \
    "It may jump on from where it lands, up to eight times, and may stop after any jump. Its " \
    "victims stay until it has stopped."

INLINE bool is_jumper(const struct rules *rules, int kind)
{
    return rules->pieces[kind].hooks == &fk_jumper_hooks;
}

INLINE bool is_chain(const struct rules *rules, struct fk_step step)
{
    return step.type >= FK_OPTION_STEP && (declared_type(rules, step.type) == &fk_chain ||
                                           declared_type(rules, step.type) == &fk_promoting_chain);
}

/* ---- A chain's route, as chain_route.c keeps it in a step ---- */

enum { CHAIN_RADIX = 20 }; /* a queen sees at most 19 squares that are not next to it */

uint32_t fk_digit_of_jump(int from, int to);
int fk_kind_after_chain(struct fk_step step);

/* A step's origin and each of its landings; returns how many squares that is. */
int fk_route_of(const struct rules *rules, struct fk_step step, int route[MOST_JUMPS + 1]);

/* ---- What chains can take ---- */

/* While these squares stay as they are, no chain by this kind takes an enemy on `target`; all of
 * them where one might already. `crossed` is a square that may be jumped en passant, or none. */
squares fk_jumps_depend_on(const struct board *board, enum side side, int kind, int target,
                           squares crossed);

/* Whether a jumper of this kind would have room on both sides of the target, along some line. */
bool fk_lies_open_to(const struct board *board, enum side side, int kind, int target);

/* What the mover's piece from `origin` takes by one jump of a chain; empty for no such jump. */
squares fk_victim_of_jump(const struct board *board, int origin, int from, int to, squares taken);

#endif
