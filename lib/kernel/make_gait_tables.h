/* Builds the tables of gait_tables.h. */
#ifndef FK_KERNEL_MAKE_GAIT_TABLES_H
#define FK_KERNEL_MAKE_GAIT_TABLES_H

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

static squares strides_from(const struct rules *game, int from, struct stride stride, int most)
{
    squares set = NO_SQUARES;
    for (int strides = 1; strides <= most && square_beyond(game, from, stride, strides); strides++)
        set |= square_beyond(game, from, stride, strides);
    return set;
}

/* A lame leap goes straight until the rest of it is diagonal. It is traced from its end. */
static squares passed_by_leap(const struct rules *game, int from, struct stride leap)
{
    squares path = NO_SQUARES;
    for (int left = abs(leap.east) > abs(leap.north) ? abs(leap.east) : abs(leap.north); left > 1;
         left--) {
        leap.east -= (leap.east > 0) - (leap.east < 0);
        leap.north -= (leap.north > 0) - (leap.north < 0);
        path |= square_beyond(game, from, leap, 1);
    }
    return path;
}

/* Where the gait might take a piece, were the other pieces in just the right places. */
static squares ends_of(const struct rules *game, const struct gait *gait, enum side side, int from)
{
    if ((gait->files && !(gait->files >> file_of(from) & 1)) ||
        (gait->need == A_START_SQUARE && !has((squares)game->pawns.start[side], from)))
        return NO_SQUARES;
    int most = !gait->rides ? 1 : gait->range ? gait->range : GRID;
    squares ends = NO_SQUARES;
    for (unsigned ways = ways_of(gait, side); ways; ways &= ways - 1) {
        struct stride stride = stride_of(gait, __builtin_ctz(ways));
        ends |=
            strides_from(game, from, stride, most) & ~strides_from(game, from, stride, !!gait->hop);
    }
    return ends;
}

static bool needs_trail(const struct gait *gait)
{
    return gait->is_lame || gait->hop || (gait->rides && gait->ahead > 1) ||
           gait->need == FIRST_MOVE || gait->need == A_LEAP_LEFT;
}

static void merge_gait(struct gait_tables *tables, const struct rules *game, int kind,
                       const struct gait *gait, enum side side)
{
    struct kind_table *table = &tables->kinds[kind];
    table->rides_straight |= gait->rides && (gait->directions & STRAIGHT);
    table->rides_diagonally |= gait->rides && (gait->directions & DIAGONAL);
    FOR_EACH_SQUARE (from, (squares)game->board) {
        squares ends = ends_of(game, gait, side, from);
        add_gait_reach(gait->rides ? &table->from[side][from].lines
                                   : &table->from[side][from].leaps,
                       gait, ends);
        FOR_EACH_SQUARE (to, gait->use == MOVES_ONLY ? NO_SQUARES : ends)
            (gait->rides ? tables->on[side][to].riders : tables->on[side][to].leapers)[kind] |=
                only(from);
    }
}

static void lay_ways(struct trail *trail, const struct rules *game, int from)
{
    const struct gait *gait = &trail->gait;
    for (int way = 0; way < WAYS; way++) {
        struct stride stride = stride_of(gait, (way + (gait->aside ? 6 : 7)) % WAYS);
        trail->from[from].stride[way] = square_beyond(game, from, stride, 1);
        if (gait->rides)
            trail->from[from].line[way] = strides_from(game, from, stride, GRID);
        if (gait->is_lame)
            trail->from[from].line[way] = passed_by_leap(game, from, stride);
    }
}

static void lay_trail(struct trail *trail, const struct rules *game, int kind,
                      const struct gait *gait)
{
    trail->gait = *gait;
    trail->kind = kind;
    FOR_EACH_SQUARE (from, (squares)game->board) {
        lay_ways(trail, game, from);
        for (enum side side = WHITE; side <= BLACK; side++) {
            trail->ends[side][from] = ends_of(game, gait, side, from);
            FOR_EACH_SQUARE (to, gait->use == MOVES_ONLY ? NO_SQUARES : trail->ends[side][from])
                trail->origins[side][to] |= only(from);
        }
    }
}

static size_t count_trails(const struct rules *game)
{
    size_t trails = 0;
    for (int kind = 0; kind < game->facts.kinds; kind++)
        for (int i = 0; i < MOST_GAITS && game->pieces[kind].gaits[i].directions; i++)
            trails += needs_trail(&game->pieces[kind].gaits[i]);
    return trails;
}

/* One block, for `free`; NULL where memory runs out. */
static struct gait_tables *make_gait_tables(const struct rules *game)
{
    struct gait_tables *tables =
        calloc(1, sizeof *tables + game->facts.kinds * sizeof(struct kind_table) +
                      count_trails(game) * sizeof(struct trail));
    if (!tables)
        return NULL;
    struct trail *trail = (struct trail *)(tables->kinds + game->facts.kinds);
    tables->trails = trail;
    for (int kind = 0; kind < game->facts.kinds; kind++) {
        tables->kinds[kind].trails = trail;
        for (int i = 0; i < MOST_GAITS && game->pieces[kind].gaits[i].directions; i++) {
            const struct gait *gait = &game->pieces[kind].gaits[i];
            if (needs_trail(gait)) {
                lay_trail(trail++, game, kind, gait);
            } else {
                merge_gait(tables, game, kind, gait, WHITE);
                merge_gait(tables, game, kind, gait, BLACK);
            }
        }
        tables->kinds[kind].trails_end = trail;
    }
    tables->trails_end = trail;
    return tables;
}

#endif
