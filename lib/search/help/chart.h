/* The positions from which a line of play goes on, each with the plies that are left there. */
#ifndef FK_SEARCH_HELP_CHART_H
#define FK_SEARCH_HELP_CHART_H

#include "search/solve_nodes.h"

struct chart {
    struct node_index positions;
    size_t bytes_left;
    bool is_full;
};

static inline struct fk_key key_on_chart(const struct fk_position *position, int plies)
{
    struct fk_key key = fk_key_of(position);
    key.low += (uint64_t)plies;
    return key;
}

static inline bool is_charted(const struct chart *chart, const struct fk_position *position,
                              int plies)
{
    return find_node(&chart->positions, key_on_chart(position, plies)) != NO_NODE;
}

static inline void add_to_chart(struct chart *chart, const struct fk_position *position, int plies)
{
    chart->is_full |= find_or_add_node(&chart->positions, key_on_chart(position, plies),
                                       &chart->bytes_left) == NO_NODE;
}

#endif
