/* A gait: one way in which a piece goes, as data. */
#ifndef FK_KERNEL_GAIT_H
#define FK_KERNEL_GAIT_H

#include <stdbool.h>
#include <stdint.h>

/* Directions as White sees them, clockwise. Black's are these turned half round. */
enum {
    NORTH = 1 << 0,
    NORTH_EAST = 1 << 1,
    EAST = 1 << 2,
    SOUTH_EAST = 1 << 3,
    SOUTH = 1 << 4,
    SOUTH_WEST = 1 << 5,
    WEST = 1 << 6,
    NORTH_WEST = 1 << 7,
    STRAIGHT = NORTH | EAST | SOUTH | WEST,
    DIAGONAL = NORTH_EAST | SOUTH_EAST | SOUTH_WEST | NORTH_WEST,
    EVERY_WAY = STRAIGHT | DIAGONAL,
};

enum gait_use {
    MOVES_AND_CAPTURES,
    MOVES_ONLY,
    CAPTURES_ONLY,
    OVERTAKES, /* it only captures, and lands a stride beyond its victim */
};

/* What a piece must have before it may use a gait. */
enum gait_need {
    ALWAYS,
    FIRST_MOVE,     /* its first-move right; a king must also be out of check */
    A_GRANT,        /* leave from the game's modules: see `grants` in hooks.h */
    A_START_SQUARE, /* one from which a pawn may stride */
    A_PAWNS_SQUARE, /* one on which a pawn is not idle */
    THE_FAR_HALF,   /* a square past the middle of the board */
};

/* A hopper goes nowhere but past its hurdle, the first piece on its line. */
enum gait_hop {
    NO_HOP,
    HOPS_AND_LANDS, /* just beyond */
    HOPS_AND_RIDES_ON,
    HOPS_AS_FAR,  /* it lands as far beyond as it came */
    FLIES_AS_FAR, /* likewise, over any piece on the line, whatever else stands there */
    HOPS_TWICE,   /* it lands just beyond, and hops again in any of its directions */
};

enum gait_course {
    DIRECT,
    SLANTS_FIRST, /* a lame leap that begins with its diagonal */
    CIRCLES,      /* each stride goes in the next direction, either way round */
};

/* Where the destination must lie: ahead or behind as its side sees it, or as White does. */
enum gait_heading { ANY_HEADING, ADVANCES, RETREATS, GOES_UP, GOES_DOWN };

/* One way of going. With `aside` 0 a stride is `ahead` squares in a compass direction, straight or
 * diagonal. Otherwise it is an (ahead, aside) leap, and the eight directions go clockwise from the
 * one just east of north.
 *
 * A compiled game's riders stride one square, its oblique leaps go all eight ways and its lame ones
 * are (n, 1). At run time those limits are lifted, and the members from `hop` on work. */
struct gait {
    uint8_t ahead, aside;
    uint8_t directions; /* 0 ends a piece's list */
    bool rides;         /* it repeats the stride until something is in the way */
    bool is_lame;       /* it goes straight, then diagonally, and only over empty squares */
    uint8_t use;        /* enum gait_use */
    uint8_t need;       /* enum gait_need */
    uint16_t files;     /* where it may start, bit 0 for the a-file; 0 for anywhere */
    uint8_t hop;        /* enum gait_hop */
    uint8_t range;      /* a rider's most strides; 0 for any number */
    uint8_t course;     /* enum gait_course */
    uint8_t heading;    /* enum gait_heading */
    uint8_t more_hurdles;
    uint8_t more_strides; /* that it makes past the hurdle before it lands */
    uint8_t turn;         /* at the hurdle, in eighths of a circle, to either hand */
};

enum { MOST_GAITS = 10 };

/* Whether the gait is too winding to be followed a line at a time, so that each of its routes is
 * listed. Its directions must then come in opposite pairs; a heading can pick among them. */
static inline bool needs_routes(const struct gait *gait)
{
    if (gait->course || gait->use == OVERTAKES || (gait->is_lame && (gait->rides || gait->hop)))
        return true;
    return gait->hop && (gait->hop > HOPS_AND_RIDES_ON || !gait->rides || gait->more_hurdles ||
                         gait->more_strides || gait->turn);
}

#endif
