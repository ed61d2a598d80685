/* A route is one way from a square to another, with all that it asks of the squares that it passes.
 * Any gait can be listed as routes, however it bends and whatever it hops. */
#ifndef FK_KERNEL_GAIT_ROUTES_H
#define FK_KERNEL_GAIT_ROUTES_H

#include "board/squares.h"

struct route {
    squares passed;  /* these must be empty, */
    squares hurdles; /* but for these among them, which must each hold a piece */
    uint8_t to;
    uint8_t landing; /* for a gait that overtakes, whose victim stands on `to` */
};

/* A gait's routes, in order of their origins and then of their destinations. */
struct route_table {
    uint32_t first[SQUARES * SQUARES + 1];
    struct route routes[];
};

INLINE const struct route *first_route(const struct route_table *table, int from, int to)
{
    return table->routes + table->first[from * SQUARES + to];
}

/* Declares `route`, and gives it each of those from one square to those from `low` to `high`. */
#define FOR_EACH_ROUTE(table, from, low, high, route)                            \
    for (const struct route *(route) = first_route(table, from, low),            \
                            *route##_end = first_route(table, from, (high) + 1); \
         (route) < route##_end; (route)++)

/* A hole blocks a route as a piece does, but is no hurdle. */
INLINE bool is_clear(const struct route *route, squares blockers, squares holes)
{
    return ((route->passed & blockers) == route->hurdles) & !(route->hurdles & holes);
}

OUT_OF_LINE squares follow_routes(const struct route_table *table, int from, squares blockers,
                                  squares holes)
{
    squares set = NO_SQUARES;
    FOR_EACH_ROUTE (table, from, 0, SQUARES - 1, route)
        set |= (squares)is_clear(route, blockers, holes) << route->to;
    return set;
}

OUT_OF_LINE bool has_clear_route(const struct route_table *table, int from, int to,
                                 squares blockers, squares holes)
{
    FOR_EACH_ROUTE (table, from, to, to, route)
        if (is_clear(route, blockers, holes))
            return true;
    return false;
}

#endif
