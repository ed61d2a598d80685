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

enum gait_use { MOVES_AND_CAPTURES, MOVES_ONLY, CAPTURES_ONLY };

/* What a piece must have before it may use a gait. */
enum gait_need {
    ALWAYS,
    FIRST_MOVE,     /* its first-move right; a king must also be out of check */
    A_LEAP_LEFT,    /* its side's counter 0, which the leap spends */
    A_START_SQUARE, /* one from which a pawn may stride */
};

/* A hopper goes nowhere but past the first piece on its line. */
enum gait_hop { NO_HOP, HOPS_AND_LANDS, HOPS_AND_RIDES_ON };

/* One way of going. With `aside` 0 a stride is `ahead` squares in a compass direction, straight or
 * diagonal. Otherwise it is an (ahead, aside) leap, and the eight directions go clockwise from the
 * one just east of north.
 *
 * A compiled game's riders stride one square, its oblique leaps go all eight ways and its lame ones
 * are (n, 1). Those limits are lifted, and hops, ranges and start squares work, at run time. */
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
};

enum { MOST_GAITS = 10 };

#endif
