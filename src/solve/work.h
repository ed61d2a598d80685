/* What one record is answered with: a study, a report, and the limits on both. */
#ifndef SOLVE_WORK_H
#define SOLVE_WORK_H

#include <pthread.h>
#include <stdatomic.h>

#include "report.h"
#include "solve/settings.h"

enum limit {
    NO_LIMIT,
    TIME_LIMIT,
    DEPTH_LIMIT,
    SIZE_LIMIT,
    INTERRUPTED,
    OUTGROWN, /* the record starts again, with the whole machine */
};

struct work {
    const struct solve_settings *settings;
    struct fk_study *study;
    struct report *report;
    struct buffer spelling;

    _Atomic enum limit stop; /* why the study has been told to stop */
    double spent;            /* on the problem, before the record started again */
    double deadline;         /* 0 for none */

    bool has_whole_machine;
    size_t most_results; /* in bytes, before they must be printed */
    bool has_spilt;      /* some have been */

    /* For the status line. Any thread of the search may show it. */
    pthread_mutex_t lock;
    struct buffer news;
    uint64_t settled, first_turns;
};

/* The first reason stays. */
void stop_work(struct work *work, enum limit limit);

/* Starts a problem's clock. It has no limit where `seconds` is 0. */
void allow_seconds(struct work *work, double seconds);

/* Running out of memory ends the command. */
enum limit limit_of(const struct work *work, enum fk_limit limit);

/* As in "stopped by the time limit". */
const char *describe_limit(enum limit limit);

/* Writers call this wherever their results so far could be printed. */
void mind_results(struct work *work);

#endif
