/* Help and series play, where a solution is a whole line. */
#ifndef FK_PROBLEM_LINES_H
#define FK_PROBLEM_LINES_H

#include "problem/tree.h"

/* Fills in the study's answer. */
void fk_solve_by_lines(struct fk_study *study);

/* Only counts and lists the lines, as for set play. */
void fk_list_lines(struct fk_study *study, const struct fk_problem *problem,
                   struct fk_phase_of_play *phase);

#endif
