/* A series as a graph of positions, each met once, and how far each is from an ending. */
#ifndef FK_SEARCH_SOLVE_SERIES_H
#define FK_SEARCH_SOLVE_SERIES_H

#include "fairykit/solver.h"

struct series_graph;

/* NULL for any claim but a series of free length at its start; where the graph outgrows the
 * solver's memory; and where the solver is stopped. */
struct series_graph *fk_chart_series(struct fk_solver *solver, const struct fk_position *position,
                                     const struct fk_claim *claim);
void fk_free_series(struct series_graph *graph);

/* Whether a graph answers for this part of its claim. The last plies are left to fk_prove. */
bool fk_is_charted(const struct fk_claim *claim);

/* For a position in the charted claim's play. After a pass the answer is always FK_PROVED. */
enum fk_proof fk_look_up_series(const struct series_graph *graph,
                                const struct fk_position *position, const struct fk_claim *claim);

#endif
