/*
 * Sets of squares, as wide as the including file's SET_BITS. 64 bits hold up to 8x8. 128 bits hold
 * up to 10x10 in ranks of 12, whose two spare files keep a shift from wrapping.
 */
#ifndef FK_BOARD_SQUARES_H
#define FK_BOARD_SQUARES_H

#include <stdbool.h>

#include "board/tables.h"
#include "board/template.h"

#if SET_BITS == 128
typedef fk_bits128 squares;
enum { GRID = 10, STRIDE = 12 };
#define GEOMETRY fk_geometry128
#define FIRST_FILE ((((squares)1 << 120) - 1) / 0xfff)
#else
typedef uint64_t squares;
enum { GRID = 8, STRIDE = 8 };
#define GEOMETRY fk_geometry64
#define FIRST_FILE ((squares)0x0101010101010101)
#endif

enum { SQUARES = GRID * STRIDE };

/* Constant expressions, for rule sheets. Files and ranks count from 0. */
#define NO_SQUARES ((squares)0)
#define ALL_SQUARES (~(squares)0)
#define FILES(first, last) (FIRST_FILE * ((2U << (last)) - (1U << (first))))
#define RANK(rank) ((((squares)1 << GRID) - 1) << (rank)*STRIDE)
#define WHOLE_GRID FILES(0, GRID - 1)

INLINE squares only(int square)
{
    return (squares)1 << square;
}

INLINE bool has(squares set, int square)
{
    return set >> square & 1;
}

INLINE bool several(squares set)
{
    return (set & (set - 1)) != 0;
}

/* For conditions that a processor could not foresee. */
INLINE squares if_so(bool condition, squares set)
{
    return set & -(squares)condition;
}

INLINE int file_of(int square)
{
    return (int)((unsigned)square % STRIDE);
}

INLINE int rank_of(int square)
{
    return (int)((unsigned)square / STRIDE);
}

INLINE uint64_t upper_half(squares set)
{
    return (uint64_t)(set >> 32 >> 32);
}

INLINE int size_of(squares set)
{
    return __builtin_popcountll((uint64_t)set) + __builtin_popcountll(upper_half(set));
}

/* The lowest and highest squares of a set that is not empty. */
INLINE int first_of(squares set)
{
    bool is_upper = SET_BITS == 128 && !(uint64_t)set;
    return __builtin_ctzll(is_upper ? upper_half(set) : (uint64_t)set) + 64 * is_upper;
}

INLINE int last_of(squares set)
{
    bool is_upper = upper_half(set) != 0;
    return (63 ^ __builtin_clzll(is_upper ? upper_half(set) : (uint64_t)set)) + 64 * is_upper;
}

INLINE bool take_first(squares *set, int *square)
{
    if (!*set)
        return false;
    *square = first_of(*set);
    *set &= *set - 1;
    return true;
}

/* Declares `square`, and gives it each member in rising order. */
#define FOR_EACH_SQUARE(square, set)                                                         \
    for (squares square##_rest = (set), square##_once = 1; square##_once; square##_once = 0) \
        for (int(square) = 0; take_first(&square##_rest, &(square));)

/* The squares that stay on the grid when moved so many files to the east. */
INLINE squares staying_within(int east)
{
    return east >= 0 ? FILES(0, GRID - 1 - east) : FILES(-east, GRID - 1);
}

/* May leave squares off the grid in a wide set, which any real set masks away. */
INLINE squares shifted(squares set, int east, int north)
{
    int distance = north * STRIDE + east;
    if (east > STRIDE - GRID || -east > STRIDE - GRID)
        set &= staying_within(east);
    return distance >= 0 ? set << distance : set >> -distance;
}

#endif
