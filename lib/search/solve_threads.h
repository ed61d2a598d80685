/* Several threads at work on one problem. */
#ifndef FK_SEARCH_SOLVE_THREADS_H
#define FK_SEARCH_SOLVE_THREADS_H

#include "search/solve_prover.h"

/* A claim as one task; or with `is_each_option`, a task for what each option leaves of it. */
struct job {
    const struct fk_position *position;
    struct fk_claim claim;
    bool is_each_option;
    size_t first; /* the tasks before it are settled */
    _Atomic uint8_t
        *verdicts; /* an enum fk_proof for each task: FK_CUT_SHORT until it is settled */
    int patience;  /* the leader's check-ins before all give up; 0 for never */
};

/* The calling thread works as `leader`, with as many others as are allowed and can be started.
 * They come back after a while, once some tasks are settled, so that these can be reported. */
void fk_work_together(struct prover *leader, const struct job *job);

#endif
