/* How far chains could go at most, worked out for all of a side's jumpers at once. */
#include "options/chain.h"

struct terrain {
    unsigned ways;
    bool rides;
    squares blockers, open, hurdles, target;
};

/* As far as the first blockers, which it includes. */
INLINE squares onward(const struct terrain *terrain, squares from, int way)
{
    squares set = from = towards(from, way);
    while (terrain->rides && (from = towards(from & ~terrain->blockers, way)))
        set |= from;
    return set;
}

/* Returns the landings, and adds every square that it looked at to `seen`. */
INLINE squares jump_along(const struct terrain *terrain, squares from, int way, squares *seen)
{
    squares line = terrain->ways >> way & 1 ? onward(terrain, from, way) : NO_SQUARES;
    *seen |= line;
    if (!(line & terrain->hurdles))
        return NO_SQUARES;
    squares beyond = onward(terrain, line & terrain->hurdles, way);
    *seen |= beyond;
    if ((line & terrain->target) && (onward(terrain, terrain->target, way) & terrain->open))
        *seen = ALL_SQUARES;
    return beyond & terrain->open;
}

/* Here an enemy may be jumped twice, and a chain has no end. */
static squares squares_seen(const struct terrain *terrain, squares jumpers)
{
    squares seen = NO_SQUARES;
    squares reached = jumpers;
    for (squares frontier = jumpers; frontier && seen != ALL_SQUARES; reached |= frontier) {
        squares next = NO_SQUARES;
        REPEAT(way, WAYS, next |= jump_along(terrain, frontier, way, &seen));
        frontier = next & ~reached;
    }
    return seen;
}

/* A line through the target is closed while a man stands next to it there. Returns the men that
 * close one alone; ALL_SQUARES if a line is open. */
static squares closers_of(unsigned ways, squares target, squares men)
{
    squares set = NO_SQUARES;
    REPEAT(way, WAYS / 2, {
        squares sides = towards(target, way) | towards(target, opposite(way));
        if ((ways | ways >> WAYS / 2) >> way & 1 && several(sides) && !several(sides & men))
            set |= sides & men ? sides & men : ALL_SQUARES;
    });
    return set;
}

bool fk_lies_open_to(const struct board *board, enum side side, int kind, int target)
{
    squares men = blockers_for(board, side) & ~pieces(board, side, kind);
    return closers_of(rules_of(board)->pieces[kind].gaits[0].directions, only(target), men) ==
           ALL_SQUARES;
}

/* Where a jumper that goes one way, two squares at a time, would have to stand. */
static squares short_jumpers_posts(unsigned ways, squares target)
{
    squares posts = NO_SQUARES;
    REPEAT(way, WAYS, posts |= if_so(ways >> way & 1, towards(target, opposite(way))));
    for (squares fresh = posts; fresh; posts |= fresh) {
        squares next = NO_SQUARES;
        REPEAT(way, WAYS,
               next |=
               if_so(ways >> way & 1, towards(towards(fresh, opposite(way)), opposite(way))));
        fresh = next & ~posts;
    }
    return posts;
}

squares fk_jumps_depend_on(const struct board *board, enum side side, int kind, int target,
                           squares crossed)
{
    const struct gait *gait = &rules_of(board)->pieces[kind].gaits[0];
    unsigned ways = ways_of(gait, side);
    squares jumpers = pieces(board, side, kind);
    squares men = blockers_for(board, side) & ~jumpers;
    squares set = jumpers ? closers_of(ways, only(target), men) : NO_SQUARES;
    if (set != ALL_SQUARES)
        return set;
    struct terrain terrain = {ways,
                              gait->rides,
                              men | only(target),
                              (empty_squares(board) | jumpers) & ~only(target),
                              enemies_of(board, side) | only(target) | crossed,
                              only(target)};
    if (gait->rides)
        return squares_seen(&terrain, jumpers);
    /* A double step over a square that is seen would open a jump there. */
    set = squares_seen(&terrain, jumpers & short_jumpers_posts(ways, only(target)));
    return set | (neighbours_of(set) & (squares)rules_of(board)->pawns.start[opponent(side)]);
}
