/* Shares the cores and the memory among the records of a collection.
 *
 * Each thread is a worker, with one core and its share of the table and of the room for a solution.
 * A record that outgrows its share, or is the only one left running, waits until all before it are
 * printed, and starts again with the whole machine. Answers do not depend on it. */
#ifndef SOLVE_SCHEDULER_H
#define SOLVE_SCHEDULER_H

#include "solve/work.h"

struct scheduler;

struct scheduler *scheduler_new(const struct solve_settings *settings);
void scheduler_free(struct scheduler *scheduler);

int scheduler_workers(const struct scheduler *scheduler);

/* Until this is called, records must come one at a time, and each has the whole machine. */
void scheduler_share(struct scheduler *scheduler);

/* What is to be done for one record. It may be run twice, and writes only to the work's report. */
struct task {
    void (*run)(struct work *work, void *context);
    void *context;
    uint64_t number; /* from 0, in the order of printing */
    struct report *report;
};

void scheduler_run(struct scheduler *scheduler, int worker, const struct task *task);

/* Each number's report is held once it is finished, and printed when its turn comes. */
void scheduler_hold(struct scheduler *scheduler, const struct report *report);
void scheduler_print(struct scheduler *scheduler, struct report *report);

#endif
