/* The search for any claim, in any game. It hands what it can to the game's compiled search. */
#ifndef FK_SEARCH_SOLVE_CLAIMS_H
#define FK_SEARCH_SOLVE_CLAIMS_H

#include "search/solve_prover.h"

/* The answer means nothing once the prover has halted. */
bool fk_claim_holds(struct prover *prover, const struct fk_position *position,
                    const struct fk_claim *claim);

/* FK_CUT_SHORT where the prover halts. */
enum fk_proof fk_run_prover(struct prover *prover, const struct fk_position *position,
                            const struct fk_claim *claim);

/* fk_claim_after, for a turn that leads to `after`. */
struct fk_claim fk_claim_left(struct prover *prover, const struct fk_position *position,
                              const struct fk_claim *claim, const struct fk_turn *turn,
                              const struct fk_position *after);

/* Names a position under all of a claim but the number of plies, unless that is exact. */
struct fk_key fk_claim_key(const struct fk_position *position, const struct fk_claim *claim);

#endif
