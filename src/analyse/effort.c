#include "analyse/effort.h"

#include "program.h"

enum { USUAL_TABLE_BYTES = 256 << 20, LEAST_TABLE_BYTES = 1 << 18 };

uint64_t nodes_argument(const char *what, const char *argument)
{
    return number_argument(what, argument, 1, INT64_MAX);
}

bool take_effort_option(struct effort *effort, int option, const char *argument)
{
    if (option == TIME_OPTION)
        effort->limits.seconds = seconds_argument("--time", argument);
    else if (option == DEPTH_OPTION)
        effort->limits.depth = (int)number_argument("--depth", argument, 1, FK_DEEPEST_ANALYSIS);
    else if (option == NODES_OPTION)
        effort->limits.nodes = nodes_argument("--nodes", argument);
    else if (option == HASH_OPTION)
        effort->table_bytes = megabytes_argument("--hash", argument) + 1;
    else
        return false;
    return true;
}

static double lesser(double a, double b)
{
    return a < b ? a : b;
}

struct fk_analyser *analyser_for(const struct effort *effort, int jobs)
{
    const double node_bytes = 32, nodes_a_second = 2e6;
    struct fk_limits limits = effort->limits;
    int threads = is_repeatable(limits) ? 1 : jobs;
    double bytes = effort->table_bytes ? (double)effort->table_bytes : USUAL_TABLE_BYTES;
    if (limits.nodes > 0)
        bytes = lesser(bytes, LEAST_TABLE_BYTES + node_bytes * (double)limits.nodes);
    if (limits.seconds > 0)
        bytes = lesser(bytes,
                       LEAST_TABLE_BYTES + node_bytes * nodes_a_second * limits.seconds * threads);
    if (limits.depth > 0 && limits.depth < 20)
        bytes = lesser(bytes, LEAST_TABLE_BYTES + node_bytes * (double)(256 << limits.depth));
    return allocated(fk_analyser_new((size_t)bytes, threads));
}
