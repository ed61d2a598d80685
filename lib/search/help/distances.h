/* Where a man may be, and the least that it takes him to get from one such place to another. */
#ifndef FK_SEARCH_HELP_DISTANCES_H
#define FK_SEARCH_HELP_DISTANCES_H

#include "kernel/rules.h"

/* A kind on a square or in the pocket, numbered by `place_of`; or one of these. */
typedef uint16_t place;
enum { ANYWHERE, CAPTURED, FIRST_PLACE };

/* Each is the least over all routes on an empty board, so the two need not be of the same route. */
struct distance {
    uint8_t moves;
    uint8_t captures; /* by a gait that can only capture, as a pawn's does */
};

enum { OUT_OF_REACH = UINT8_MAX };

struct distances {
    int pocket; /* the number that stands for a square in the pocket; real ones are lower */
    int places;
    place first[FK_KINDS];  /* of each kind that may come into play */
    struct distance *table; /* by side, origin and destination */
};

static inline place place_of(const struct distances *distances, int kind, int square)
{
    return (place)(distances->first[kind] + square);
}

/* By destination. ANYWHERE and CAPTURED are no distance away. */
static inline struct distance *distances_from(const struct distances *distances, enum side side,
                                              place origin)
{
    size_t places = (size_t)distances->places;
    return distances->table + (side * places + origin) * places;
}

#endif
