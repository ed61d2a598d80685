/* Lists the routes of gait_routes.h. */
#ifndef FK_KERNEL_MAKE_GAIT_ROUTES_H
#define FK_KERNEL_MAKE_GAIT_ROUTES_H

#include <stdlib.h>

#include "kernel/gaits.h"

struct stride {
    int east, north;
};

/* One stride, in the direction of a bit of `gait->directions`. */
static struct stride stride_of(const struct gait *gait, int direction)
{
    if (!gait->aside)
        return (struct stride){east_of(direction) * gait->ahead, north_of(direction) * gait->ahead};
    bool is_steep = (direction + 1) % 4 < 2;
    int diagonal = direction | 1;
    return (struct stride){east_of(diagonal) * (is_steep ? gait->aside : gait->ahead),
                           north_of(diagonal) * (is_steep ? gait->ahead : gait->aside)};
}

/* Empty off the board. */
static squares square_beyond(const struct rules *game, int from, struct stride stride, int strides)
{
    int file = file_of(from) + strides * stride.east;
    int rank = rank_of(from) + strides * stride.north;
    if (file < 0 || file >= game->facts.files || rank < 0 || rank >= game->facts.ranks)
        return NO_SQUARES;
    return only(rank * STRIDE + file);
}

/* The squares that a gait comes to, one after another, once it has set out in a direction. */
struct course {
    int direction, length;
    uint8_t squares[2 * GRID];
    squares stops; /* not those that a lame leap only passes */
};

/* A lame knight's leap passes one square. */
static struct stride first_pace(const struct gait *gait, struct stride leap)
{
    struct stride straight = {leap.east / 2, leap.north / 2};
    if (gait->course == SLANTS_FIRST)
        return (struct stride){leap.east - straight.east, leap.north - straight.north};
    return straight;
}

/* Each stride goes `curl` directions further round than the last. */
static struct course course_from(const struct rules *game, const struct gait *gait, int from,
                                 int direction, int curl)
{
    struct course course = {.direction = direction};
    for (int strides = 0; strides < (curl ? WAYS - 1 : GRID); strides++) {
        struct stride stride = stride_of(gait, (direction + strides * curl) % WAYS);
        squares end = square_beyond(game, from, stride, 1);
        if (!end)
            break;
        if (gait->is_lame)
            course.squares[course.length++] =
                (uint8_t)first_of(square_beyond(game, from, first_pace(gait, stride), 1));
        from = first_of(end);
        course.squares[course.length++] = (uint8_t)from;
        course.stops |= end;
    }
    return course;
}

struct tracer {
    const struct rules *game;
    const struct gait *gait;
    int from;
    struct route *routes; /* NULL only counts */
    size_t count;
};

/* A route that is being traced. */
struct trace {
    squares empty, hurdles;
    int hurdles_left;
    bool hops_again;
};

/* One that comes back over its destination can only move there, or only capture. */
static void add_route(struct tracer *tracer, struct trace trace, int to, int landing)
{
    squares barred = tracer->gait->use == MOVES_ONLY ? trace.hurdles : trace.empty;
    if (to == tracer->from || has(barred, to) || (trace.empty & trace.hurdles))
        return;
    if (tracer->routes)
        tracer->routes[tracer->count] =
            (struct route){(trace.empty | trace.hurdles) & ~only(to), trace.hurdles & ~only(to),
                           (uint8_t)to, (uint8_t)landing};
    tracer->count++;
}

static void set_out(struct tracer *tracer, struct trace trace, int from);

static void land(struct tracer *tracer, struct trace trace, int square)
{
    if (trace.hops_again)
        set_out(tracer, (struct trace){trace.empty | only(square), trace.hurdles, 1, false},
                square);
    else
        add_route(tracer, trace, square, square);
}

static void turn_at(struct tracer *tracer, struct trace trace, int hurdle, int direction)
{
    struct stride stride = stride_of(tracer->gait, direction % WAYS);
    FOR_EACH_SQUARE (square, square_beyond(tracer->game, hurdle, stride, 1))
        land(tracer, trace, square);
}

/* From the last hurdle, which is the course's `at`th square. */
static void leave_hurdle(struct tracer *tracer, struct trace trace, const struct course *course,
                         int at)
{
    const struct gait *gait = tracer->gait;
    if (gait->turn) {
        turn_at(tracer, trace, course->squares[at], course->direction + gait->turn);
        turn_at(tracer, trace, course->squares[at], course->direction + WAYS - gait->turn);
        return;
    }
    bool mirrors = gait->hop == HOPS_AS_FAR || gait->hop == FLIES_AS_FAR;
    int landing = at + 1 + (mirrors ? at : gait->more_strides);
    for (int i = at + 1; i < course->length; i++) {
        if (has(course->stops, course->squares[i]) &&
            (i == landing || gait->hop == HOPS_AND_RIDES_ON))
            land(tracer, trace, course->squares[i]);
        trace.empty |= gait->hop == FLIES_AS_FAR ? NO_SQUARES : only(course->squares[i]);
    }
}

/* With no hurdle to find, the course's `at`th square is a destination. */
static void arrive(struct tracer *tracer, struct trace trace, const struct course *course, int at)
{
    int square = course->squares[at];
    if (tracer->gait->use != OVERTAKES) {
        add_route(tracer, trace, square, square);
    } else if (at + 1 < course->length) {
        trace.empty |= only(course->squares[at + 1]);
        add_route(tracer, trace, square, course->squares[at + 1]);
    }
}

static void approach(struct tracer *tracer, struct trace trace, const struct course *course, int at)
{
    for (; at < course->length; at++) {
        int square = course->squares[at];
        struct trace past = {trace.empty, trace.hurdles | only(square), trace.hurdles_left - 1,
                             trace.hops_again};
        if (trace.hurdles_left > 1)
            approach(tracer, past, course, at + 1);
        else if (trace.hurdles_left)
            leave_hurdle(tracer, past, course, at);
        else if (has(course->stops, square))
            arrive(tracer, trace, course, at);
        if (!tracer->gait->rides && (trace.hurdles_left || has(course->stops, square)))
            return;
        trace.empty |= tracer->gait->hop == FLIES_AS_FAR ? NO_SQUARES : only(square);
    }
}

static void set_out(struct tracer *tracer, struct trace trace, int from)
{
    const struct gait *gait = tracer->gait;
    bool circles = gait->course == CIRCLES;
    for (unsigned ways = gait->directions; ways; ways &= ways - 1)
        for (int curl = circles; curl < (circles ? WAYS : 1); curl += WAYS - 2) {
            struct course course = course_from(tracer->game, gait, from, __builtin_ctz(ways), curl);
            approach(tracer, trace, &course, 0);
        }
}

/* Returns how many there are. With no `routes`, it does no more. */
static size_t trace_routes(const struct rules *game, const struct gait *gait, int from,
                           struct route *routes)
{
    struct tracer tracer = {game, gait, from, routes, 0};
    if (has((squares)game->board, from))
        set_out(&tracer,
                (struct trace){.hurdles_left = gait->hop ? 1 + gait->more_hurdles : 0,
                               .hops_again = gait->hop == HOPS_TWICE},
                from);
    return tracer.count;
}

static size_t route_table_bytes(const struct rules *game, const struct gait *gait)
{
    size_t count = 0;
    for (int from = 0; from < SQUARES; from++)
        count += trace_routes(game, gait, from, NULL);
    return sizeof(struct route_table) + count * sizeof(struct route);
}

static int by_destination(const void *a, const void *b)
{
    return ((const struct route *)a)->to - ((const struct route *)b)->to;
}

/* Returns the table's end. */
static void *fill_route_table(struct route_table *table, const struct rules *game,
                              const struct gait *gait)
{
    uint32_t *first = table->first;
    size_t next = 0;
    for (int from = 0; from < SQUARES; from++) {
        size_t end = next + trace_routes(game, gait, from, table->routes + next);
        qsort(table->routes + next, end - next, sizeof(struct route), by_destination);
        for (int to = 0; to < SQUARES; to++) {
            while (next < end && table->routes[next].to == to)
                next++;
            *++first = (uint32_t)next;
        }
    }
    return table->routes + next;
}

#endif
