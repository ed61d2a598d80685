/* Where the men stand, read straight from a position: every kernel's board begins with a set of
 * squares for each side, and then one for each kind. */
#ifndef FK_GAME_MEN_H
#define FK_GAME_MEN_H

#include <string.h>

#include "kernel/variant.h"

/* Whether the game's sets of squares have 128 bits, and not 64. */
static inline bool has_wide_sets(const struct fk_variant *variant)
{
    return variant->rules->facts.stride > 8;
}

static inline region set_in(const struct fk_position *position, bool is_wide, int index)
{
    region wide;
    uint64_t narrow;
    memcpy(&wide, position->board + (size_t)index * sizeof wide, sizeof wide);
    memcpy(&narrow, position->board + (size_t)index * sizeof narrow, sizeof narrow);
    return is_wide ? wide : narrow;
}

static inline region men_of_side(const struct fk_position *position, bool is_wide, int side)
{
    return set_in(position, is_wide, side);
}

static inline region men_of_kind(const struct fk_position *position, bool is_wide, int side,
                                 int kind)
{
    return set_in(position, is_wide, side) & set_in(position, is_wide, 2 + kind);
}

static inline int count_region(region set)
{
    return __builtin_popcountll((uint64_t)set) + __builtin_popcountll((uint64_t)(set >> 64));
}

#endif
