/* A solver, as the searches behind its public face see it. */
#ifndef FK_SEARCH_SOLVE_H
#define FK_SEARCH_SOLVE_H

#include "search/solve_prover.h"

struct fk_solver {
    struct commons commons;
    struct prover prover;
    const struct fk_variant *variant; /* whose positions and steps they hold */
};

/* The calling thread's prover, running, and never to ask for help. */
struct prover *fk_lone_prover(struct fk_solver *solver, const struct fk_variant *variant);

/* As fk_solver_reset, and gives the table's memory back for a search with a table of its own. */
void fk_vacate_solver(struct fk_solver *solver);

/* As fk_each_line, with the choice of search made by the caller: see help/help.h. */
enum fk_proof fk_each_line_by(struct fk_solver *solver, const struct fk_position *position,
                              struct fk_claim claim, bool by_finales, fk_line_visitor *visit,
                              void *context);

#endif
