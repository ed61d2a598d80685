/* Several threads at work on one problem. */
#ifndef FK_SEARCH_SOLVE_CREW_H
#define FK_SEARCH_SOLVE_CREW_H

#include "search/solve_prover.h"

/* A position's own claim, as one task; or with `is_each_turn`, a task for each of its turns. */
struct crew_job {
    const struct fk_position *position;
    struct fk_claim claim; /* of a task */
    bool is_each_turn;
    size_t first, count;       /* the tasks before `first` are skipped */
    _Atomic uint8_t *verdicts; /* an enum fk_proof for each of `count` tasks */
};

/* FK_CUT_SHORT where the prover halts. */
enum fk_proof fk_run_prover(struct prover *prover, const struct fk_position *position,
                            struct fk_claim claim);

/* The calling thread works as `leader`, with as many others as are allowed and can be started. */
void fk_work_together(struct prover *leader, const struct crew_job *job);

#endif
