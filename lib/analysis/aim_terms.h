/* The terms for games that are won in other ways than by mate. */
#ifndef FK_ANALYSIS_AIM_TERMS_H
#define FK_ANALYSIS_AIM_TERMS_H

#include "analysis/outlook.h"

/* In a king's steps over `ground`; FLAG_STEPS where it is no nearer. */
static int steps_to_zone(squares set, squares zone, squares ground)
{
    int steps = 0;
    for (; steps < FLAG_STEPS && !(set & zone); steps++)
        set |= spread(EVERY_WAY, set) & ground;
    return steps;
}

/* Where no check may be given, a game for the flag is a race. */
static tapered way_to_flag(const struct outlook *outlook, enum side us)
{
    const struct aims *aims = &outlook->chart.aims;
    const tapered *weights = outlook->weights + (aims->forbids_checks ? FLAG_STEPS + 1 : 0);
    squares bearers = aims->flag_bearers[us], zone = aims->flag_zone[us];
    squares board = outlook->appraisal->board;
    squares safe = board & ~outlook->armies[other(us)].attacks & ~outlook->armies[us].men;
    return weights[FLAG_DISTANCE + steps_to_zone(bearers, zone, board)] +
           weights[FLAG_SAFE_DISTANCE + steps_to_zone(bearers, zone, safe)];
}

static tapered aim_terms(const struct outlook *outlook, enum side us)
{
    const struct aims *aims = &outlook->chart.aims;
    const tapered *weights = outlook->weights;
    squares exposed = aims->vital[us] & ~outlook->chart.royals[us];
    tapered score = weights[VITAL] * size_of(exposed) +
                    weights[VITAL_ATTACKED] * !!(exposed & outlook->armies[other(us)].attacks);
    if (aims->flag_zone[us])
        score += way_to_flag(outlook, us);
    if (aims->checks_left[us] > 0)
        score += weights[CHECKS_LEFT + smaller(aims->checks_left[us], LAST_CHECKS) - 1];
    return score;
}

/* Men are a burden, but one that has moves to spare is not forced to take more. */
static tapered giveaway_terms(const struct outlook *outlook, enum side us)
{
    const struct army *ours = &outlook->armies[us];
    const tapered *weights = outlook->weights;
    tapered score = weights[GIVEAWAY_REACH] * size_of(ours->attacks) +
                    weights[GIVEAWAY_ALONE] * !several(ours->men);
    for (enum role role = ROLE_PAWN; role < ROLE_ROYAL; role++)
        score += weights[GIVEAWAY_MAN + role] * size_of(ours->by_role[role]);
    return score;
}

#endif
