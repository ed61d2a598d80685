/* What lines and leaps reach from a square. A way is a compass direction: 0 north, 1 north-east. */
#ifndef FK_BOARD_ATTACKS_H
#define FK_BOARD_ATTACKS_H

#include "board/squares.h"

/* Whether a rook's or a bishop's slides are one look-up. */
#if SET_BITS == 64 && defined(__BMI2__)
#define HAS_PEXT 1
#else
#define HAS_PEXT 0
#endif

enum { WAYS = 8, STRAIGHT_WAYS = 0x55, DIAGONAL_WAYS = 0xaa };

INLINE int east_of(int way)
{
    return way % 4 == 0 ? 0 : way < 4 ? 1 : -1;
}

INLINE int north_of(int way)
{
    return east_of((way + 2) % WAYS);
}

/* Whether the squares' numbers grow that way. */
INLINE bool is_rising(int way)
{
    return north_of(way) * STRIDE + east_of(way) > 0;
}

INLINE int opposite(int way)
{
    return way ^ 4;
}

INLINE squares towards(squares set, int way)
{
    return shifted(set, east_of(way), north_of(way));
}

INLINE squares ray(int way, int from)
{
    return GEOMETRY.rays[way][from];
}

/* Every (ahead, aside) leap. */
INLINE squares leaps(int ahead, int aside, int from)
{
    return GEOMETRY.leaps[ahead][aside][from];
}

/* Empty where the two squares share no line. */
INLINE squares between(int from, int to)
{
    return GEOMETRY.between[from][to];
}

/* The squares at most `distance` king's steps away, `from` among them. */
INLINE squares within(int distance, int from)
{
    return GEOMETRY.within[from][distance < GRID ? distance : GRID - 1];
}

/* The squares whose distance from `from`, in king's steps, has this bit. */
INLINE squares distance_bit(int bit, int from)
{
    return 1 << bit < GRID ? GEOMETRY.distances[from][bit] : NO_SQUARES;
}

/* The rays in those of a set of ways, a bit for each, that are straight or that are diagonal. */
INLINE squares fan(unsigned ways, bool diagonal, int from)
{
    unsigned own = ways >> diagonal & STRAIGHT_WAYS;
    unsigned pairs = (own | own >> 1) & 0x33;
    return own ? GEOMETRY.fans[diagonal][(pairs | pairs >> 2) % FANS][from] : NO_SQUARES;
}

INLINE squares rays(unsigned ways, int from)
{
    return fan(ways, false, from) | fan(ways, true, from);
}

/* A ray as far as its first blocker, which it includes. */
INLINE squares slide(int way, int from, squares blockers)
{
    squares line = ray(way, from);
    squares stops = line & blockers;
    if (is_rising(way))
        return line & (stops ^ (stops - 1));
    return line ^ ray(way, last_of(stops | 1)); /* square 0 has no falling ray */
}

#if HAS_PEXT
INLINE squares slides_by_table(unsigned ways, bool diagonal, int from, squares blockers)
{
    unsigned family = diagonal ? DIAGONAL_WAYS : STRAIGHT_WAYS;
    if (!(ways & family))
        return NO_SQUARES;
    uint64_t index = GEOMETRY.slide_offsets[diagonal][from] +
                     __builtin_ia32_pext_di(blockers, GEOMETRY.slide_masks[diagonal][from]);
    squares set = diagonal ? GEOMETRY.diagonal_slides[index]
                           : __builtin_ia32_pdep_di(GEOMETRY.straight_slides[index],
                                                    GEOMETRY.fans[0][FANS - 1][from]);
    return (ways & family) == family ? set : set & fan(ways, diagonal, from);
}
#elif defined(__BMI2__)
/* `way` is one of the first four, and stands for the opposite one too. */
INLINE squares slides_on_axis(unsigned ways, int way, int from, squares blockers)
{
    bool forth = ways >> way & 1;
    bool back = ways >> opposite(way) & 1;
    if (!forth || !back)
        return forth ? slide(way, from, blockers) : back ? slide(opposite(way), from, blockers) : 0;
    const struct axis *axis = &GEOMETRY.axes[from][way];
    uint64_t packed = __builtin_ia32_pext_di((uint64_t)blockers, axis->lower) |
                      __builtin_ia32_pext_di(upper_half(blockers), axis->upper) << axis->lower_size;
    uint64_t set = GEOMETRY.packed_slides[axis->place][packed >> 1 & 255];
    return (squares)__builtin_ia32_pdep_di(set >> axis->lower_size, axis->upper) << 64 |
           __builtin_ia32_pdep_di(set, axis->lower);
}
#endif

INLINE squares slides(unsigned ways, int from, squares blockers)
{
    if (__builtin_constant_p(blockers) && blockers == NO_SQUARES)
        return rays(ways, from);
#if HAS_PEXT
    return slides_by_table(ways, false, from, blockers) |
           slides_by_table(ways, true, from, blockers);
#elif defined(__BMI2__)
    squares set = NO_SQUARES;
    REPEAT(way, WAYS / 2, set |= slides_on_axis(ways, way, from, blockers));
    return set;
#else
    squares set = NO_SQUARES;
    REPEAT(way, WAYS, set |= ways >> way & 1 ? slide(way, from, blockers) : NO_SQUARES);
    return set;
#endif
}

/* The squares one step from any member, in a set of ways. */
INLINE squares spread(unsigned ways, squares set)
{
    squares next = NO_SQUARES;
    REPEAT(way, WAYS, next |= ways >> way & 1 ? towards(set, way) : NO_SQUARES);
    return next;
}

/* What a lame (n, 1) leap passes: the straight squares before its last, diagonal step. */
INLINE squares lame_path(int from, int to)
{
    int east = file_of(to) - file_of(from);
    bool along_file = east == 1 || east == -1;
    return between(from, along_file ? to - east : from + east);
}

#endif
