/* What one problem is solved with: a solver, memory for its solution, and the limits on both. */
#ifndef SOLVE_WORK_H
#define SOLVE_WORK_H

#include <stdatomic.h>

#include "report.h"
#include "solve/arena.h"
#include "solve/settings.h"

enum limit {
    NO_LIMIT,
    TIME_LIMIT,
    DEPTH_LIMIT,
    MEMORY_LIMIT,
    INTERRUPTED,
    OUTGROWN, /* the problem starts again, with the whole machine */
};

struct work {
    const struct solve_settings *settings;
    struct fk_solver *solver;
    struct fk_claim claim;
    struct report *report;

    struct arena kept;    /* the solution */
    struct arena scratch; /* lists of turns along the line in hand */
    size_t most_bytes;    /* for both */
    struct buffer spelling;

    /* Once a limit is reached it stays, and nothing more is proved or listed. */
    _Atomic enum limit limit;
    unsigned questions;

    /* Given the work itself. The first reaches a limit where one is due. The second is called
     * where the report's results have grown long, and empties them. */
    bool (*must_stop)(void *work);
    void (*spill)(struct work *work);
    bool has_spilt;
};

void reach_limit(struct work *work, enum limit limit);

/* For the condition of every long loop. */
bool goes_on(struct work *work);

/* Writers call this wherever their results so far could be printed. */
void mind_results(struct work *work);

/* The problem's claim with another number of plies. */
struct fk_claim claim_in(const struct work *work, int plies);

/* Whether the proof succeeded. One that was cut short by no limit ends the command. */
bool is_proved(struct work *work, enum fk_proof proof);
bool holds(struct work *work, const struct fk_position *position, int plies);

/* The fewest plies in which the claim holds, for a side that reaches the aim or forces it. Any
 * that are fewer than `most` are proved; `most` itself is taken on trust. */
int fewest_plies(struct work *work, const struct fk_position *position, int most);

/* As in "stopped by the time limit". */
const char *describe_limit(enum limit limit);

#endif
