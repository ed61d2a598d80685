/* What the evaluation finds out about a position. The search orders its moves by it too. */
#ifndef FK_ANALYSIS_OUTLOOK_H
#define FK_ANALYSIS_OUTLOOK_H

#include "analysis/appraisal.h"

enum { NO_KING = SQUARES };

struct army {
    squares men, pawns, officers; /* officers are neither pawns, foot nor royal */
    int king;                     /* the first royal's square */
    const uint8_t *from_king;     /* each square's distance */
    squares ring, zone;           /* next to the king; and a rank more, where it is at home */
    squares pawn_files;
    squares attacks, attacks_twice, attacks_by_role[ROLES];
    squares attacks_by_kind[FK_KINDS];
    squares by_role[ROLES], colour_bound;
    squares pawn_reach; /* what the pawns attack, now or after advancing */
    tapered danger;     /* to the enemy's king */
    int heft;
};

struct outlook {
    const struct appraisal *appraisal;
    const tapered *weights;
    const struct men *men;
    squares occupied;
    struct army armies[2];
    struct chart chart;
};

INLINE enum side other(enum side side)
{
    return side == WHITE ? BLACK : WHITE;
}

INLINE squares ahead(squares set, enum side side)
{
    return side == WHITE ? set << STRIDE : set >> STRIDE;
}

INLINE squares beside(squares set)
{
    return spread(EAST | WEST, set) & WHOLE_GRID;
}

/* The squares in front of these, to the end of their files. */
INLINE squares all_ahead(squares set, enum side side)
{
    set = ahead(set, side);
    REPEAT(i, GRID > 8 ? 4 : 3, set |= side == WHITE ? set << (STRIDE << i) : set >> (STRIDE << i));
    return set & WHOLE_GRID;
}

INLINE squares file_through(int square)
{
    return FIRST_FILE << file_of(square);
}

/* What men that are clearly cheaper than this role attack. */
INLINE squares attacked_by_lesser(const struct army *army, enum role role)
{
    const squares *by = army->attacks_by_role;
    return if_so(role > ROLE_FOOT, by[ROLE_PAWN] | by[ROLE_FOOT]) |
           if_so(role > ROLE_RIDER, by[ROLE_LEAPER] | by[ROLE_RIDER]) |
           if_so(role > ROLE_MAJOR, by[ROLE_MAJOR]);
}

#endif
