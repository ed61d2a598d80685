/* What a run of captures on one square would win, and whether a man must be saved. */
#ifndef FK_ANALYSIS_EXCHANGE_H
#define FK_ANALYSIS_EXCHANGE_H

#include "analysis/node.h"

/* The cheapest of these men, as a set of one, and its worth. */
static squares cheapest(const struct appraisal *appraisal, const struct men *men, squares set,
                        int *worth)
{
    for (int i = 0; set && i < appraisal->kind_count; i++) {
        squares found = set & men->kinds[appraisal->by_worth[i]];
        *worth = appraisal->worth[appraisal->by_worth[i]];
        if (found)
            return found & -found;
    }
    return NO_SQUARES;
}

/* Those of the attackers that are left once the bird, going to one of `perches`, has blocked one.
 */
static squares despite_bird(const struct appraisal *appraisal, squares attackers, int target,
                            squares perches)
{
    FOR_EACH_SQUARE (from, if_so(appraisal->bird_blocks_lines, attackers))
        if (between(from, target) & perches)
            return attackers & ~only(from);
    return attackers;
}

/* Whether the move wins at least `margin`, if each side takes back while that pays. */
static bool wins_exchange(const struct searcher *searcher, const struct node *node,
                          const struct move *move, int margin)
{
    const struct appraisal *appraisal = searcher->appraisal;
    struct fk_step step = move->step;
    enum side us = node->position.side, side = other(us);
    squares gone = step.from < SQUARES ? only(step.from) : NO_SQUARES;
    int lead = move->gain - margin, at_stake = appraisal->worth[step.piece];
    if (lead < 0 || appraisal->aims.blasts || appraisal->aims.gives_away ||
        !((gone | only(step.to)) & node->outlook.armies[side].attacks))
        return lead >= 0;
    if (step.type == FK_PROMOTION)
        at_stake = appraisal->worth[step.detail];
    for (;; side = other(side)) {
        lead += side == us ? at_stake : -at_stake;
        if ((lead >= 0) != (side == us))
            return side != us;
        squares attackers = searcher->kernel->attackers(&node->position, side, step.to, gone);
        attackers = despite_bird(appraisal, attackers, step.to, ALL_SQUARES);
        squares taker = cheapest(appraisal, node->outlook.men, attackers, &at_stake);
        if (!taker)
            return side != us;
        gone |= taker;
    }
}

/* Whether the side to move stands to lose the game by a capture, wherever a bird goes. */
static bool is_at_stake(const struct searcher *searcher, const struct node *node)
{
    const struct outlook *outlook = &node->outlook;
    enum side us = node->position.side;
    FOR_EACH_SQUARE (target, outlook->chart.aims.vital[us] & outlook->armies[other(us)].attacks) {
        squares attackers =
            searcher->kernel->attackers(&node->position, other(us), target, NO_SQUARES);
        if (despite_bird(searcher->appraisal, attackers, target, ~outlook->chart.bird))
            return true;
    }
    return false;
}

#endif
