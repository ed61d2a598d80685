/* What the analyser, which is compiled once, shares with the search for each width of set. */
#ifndef FK_ANALYSIS_ANALYST_H
#define FK_ANALYSIS_ANALYST_H

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/weights.h"
#include "fairykit/analysis.h"

/* A win is worth WON less the turns that it takes. No judgement reaches SURELY_WON. */
enum { MOST_PLIES = 192, WON = 30000, SURELY_WON = WON - 2 * MOST_PLIES, BEYOND = WON + 1 };

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

static inline int clamped(int number, int least, int most)
{
    return smaller(larger(number, least), most);
}

/* Its upper bits depend on all of the word's. */
static inline uint64_t mixed(uint64_t word)
{
    word *= 0x9e3779b97f4a7c15;
    return (word ^ word >> 32) * 0x9e3779b97f4a7c15;
}

struct appraisal; /* what the evaluation has worked out for one game */
struct searcher;  /* one thread's state */

/* One call of fk_analyse, as its threads share it. */
struct job {
    const struct fk_position *root;
    const struct fk_analysis_request *request;
    const struct appraisal *appraisal;
    struct table *table;
    double start;
    atomic_bool is_stopped;
    _Atomic uint64_t nodes;

    /* Only the first thread writes these. */
    struct fk_analysis *analysis;
    struct fk_line *lines;
};

/* Seconds since the job began. */
double fk_job_seconds(const struct job *job);

/* What it returns is one block, for `free`; or NULL where memory runs out. */
struct analyst {
    struct appraisal *(*appraise)(const struct fk_variant *variant);
    void (*reweigh)(struct appraisal *appraisal, const tapered weights[WEIGHTS]);

    /* For the side to move, with no search. */
    int (*evaluate)(const struct appraisal *appraisal, const struct fk_position *position);

    struct searcher *(*new_searcher)(const struct appraisal *appraisal);
    void (*search)(struct searcher *searcher, struct job *job, bool is_first);
};

#endif
