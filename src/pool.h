/* Works through a stream of jobs on several threads, and delivers them in their order.
 *
 * Each thread, the caller's among them, takes a job, works on it, and delivers whatever is then
 * due. So a finished job never waits for input, and a job's bytes stay in one core's cache. */
#ifndef POOL_H
#define POOL_H

#include <stddef.h>

enum taken {
    TOOK_NOTHING, /* the stream has ended; `take` is not called again */
    TOOK_SMALL_JOB,
    TOOK_LARGE_JOB, /* long enough to repay starting one more thread */
};

struct pool_plan {
    int threads;
    size_t backlog;  /* the most jobs between taking and delivery; 0 for two a thread */
    size_t job_size; /* a job starts zeroed, and is used again as `deliver` left it */
    void *context;

    /* One at a time, in order. It may wait for input while earlier jobs are delivered. */
    enum taken (*take)(void *context, void *job);

    /* Many at a time. `thread` is below `threads`, and no two running calls share it. */
    void (*work)(void *context, void *job, int thread);

    /* One at a time, in the order of taking. */
    void (*deliver)(void *context, void *job);

    /* At the end, for each job that `take` has seen; or NULL. */
    void (*release)(void *job);
};

/* Returns when every job has been delivered. Where a thread cannot start, fewer do the work. */
void pool_run(const struct pool_plan *plan);

#endif
