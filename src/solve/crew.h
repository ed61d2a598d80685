/* Shares the cores and the memory among the problems of a collection.
 *
 * Each thread has a lane: a solver with one core and its share of the table and of the room for a
 * solution. A problem that outgrows its share, or is the only one left running, waits until all
 * before it are printed, and starts again with the whole machine. Answers do not depend on it. */
#ifndef SOLVE_CREW_H
#define SOLVE_CREW_H

#include "solve/problem.h"

struct crew;

struct crew *crew_new(const struct solve_settings *settings);
void crew_free(struct crew *crew);

int crew_lanes(const struct crew *crew);

/* Until this is called, problems must come one at a time, and each has the whole machine. */
void crew_open_lanes(struct crew *crew);

/* Answers the problem that is `number`, from 0, in the order of printing. */
void crew_answer(struct crew *crew, int lane, uint64_t number, const struct problem *problem,
                 struct report *report);

/* Each number's report is held once it is finished, and printed when its turn comes. */
void crew_hold(struct crew *crew, const struct report *report);
void crew_print(struct crew *crew, struct report *report);

#endif
