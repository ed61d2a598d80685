/* Threat, MaxFlightsquares and NonTrivial: what an attacking move must achieve to be considered. */
#ifndef FK_SEARCH_SOLVE_RESTRICTIONS_H
#define FK_SEARCH_SOLVE_RESTRICTIONS_H

#include "search/solve_prover.h"

static inline bool is_restricted(const struct fk_stipulation *stipulation)
{
    const struct fk_restrictions *limits = &stipulation->restrictions;
    return !is_cooperative(stipulation) &&
           (limits->limits_threats || limits->limits_flights || limits->limits_defences);
}

/* Of a position with the defender to move. Both take what NonTrivial grants off the claim. */
bool fk_meets_restrictions(struct prover *prover, const struct fk_position *position,
                           struct fk_claim *claim);
bool fk_grants_defences(struct prover *prover, const struct fk_position *position,
                        struct fk_claim *claim);

#endif
