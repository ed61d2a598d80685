/* A search that looks for a proof where one seems nearest. Its guesses only set the order. */
#ifndef FK_SEARCH_SOLVE_GUIDED_H
#define FK_SEARCH_SOLVE_GUIDED_H

#include "search/solve_prover.h"

/* Whether the claim is long enough to repay it, and of a sort that it knows. */
bool fk_suits_guidance(const struct fk_position *position, const struct fk_claim *claim);

/* Where the attacker is to move and the claim is proved, `key` gets the step that does it. */
enum fk_proof fk_prove_guided(struct prover *prover, const struct fk_position *position,
                              const struct fk_claim *claim, struct fk_step *key);

#endif
