/* Sorts lines by the position in which they end, and folds the orders of the same turns. */
#ifndef FK_PROBLEM_FINALES_H
#define FK_PROBLEM_FINALES_H

#include "problem/tree.h"

struct played_line {
    const struct fk_position *start, *end;
    const struct fk_turn *turns;
    int count;
    int short_by;
};

/* A chain of nodes, of which the first `skipped` are left out. It takes NODE_BYTES for each. */
struct fk_node *fk_nodes_of_line(struct fk_study *study, const struct played_line *line,
                                 int skipped);

/* It lives in the scratch memory, and what it returns in the kept memory. */
struct finales *fk_new_finales(struct fk_study *study);

/* May be called by the solver's visitor. */
void fk_add_to_finales(struct finales *finales, const struct played_line *line);

struct fk_finale *fk_list_finales(struct finales *finales);

#endif
