/* How hard the computer thinks: the options that analyse and play share. */
#ifndef ANALYSE_EFFORT_H
#define ANALYSE_EFFORT_H

#include "options.h"

enum {
    TIME_OPTION = FIRST_LONG_OPTION,
    DEPTH_OPTION,
    NODES_OPTION,
    HASH_OPTION,
    EFFORT_OPTIONS_END
};

/* clang-format off */
#define EFFORT_OPTIONS \
    {"time", required_argument, NULL, TIME_OPTION}, {"depth", required_argument, NULL, DEPTH_OPTION}, \
    {"nodes", required_argument, NULL, NODES_OPTION}, {"hash", required_argument, NULL, HASH_OPTION}
/* clang-format on */

struct effort {
    struct fk_limits limits;
    size_t table_bytes; /* the most that a table may take; 0 for the usual */
};

/* False for any other option than these. */
bool take_effort_option(struct effort *effort, int option, const char *argument);

uint64_t nodes_argument(const char *what, const char *argument);

static inline bool has_limit(struct fk_limits limits)
{
    return limits.depth > 0 || limits.nodes > 0 || limits.seconds > 0;
}

/* Whether the results are to be the same on every run, which takes one thread to a position. */
static inline bool is_repeatable(struct fk_limits limits)
{
    return has_limit(limits) && limits.seconds <= 0;
}

/* Its table is no larger than the limits can fill. */
struct fk_analyser *analyser_for(const struct effort *effort, int jobs);

#endif
