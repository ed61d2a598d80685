/*
 * Counts the legal replies to several plain moves at once, each in a lane of its own.
 *
 * It reads the same rule sheet as the generator, but works a direction at a time for all pieces:
 * slides that go one way never overlap, so the size of their union is the number of moves.
 *
 * `counts_in_lanes` promises: check, at most one king a side, one step a turn and no obstacles; no
 * piece hooks, and no rule hook that adds steps or lets lines through; gaits that do not overlap,
 * and are sound leaps in all or in compass directions, or unlimited one-square riders that both
 * move and capture; and a king that leaves a check by no more than one square along its line.
 */
#ifndef FK_SEARCH_LANES_H
#define FK_SEARCH_LANES_H

#include "board/lanes.h"
#include "kernel/generate.h"

/* Children of one board, in which `us` is to reply. Our king stands still in all of them. */
struct siblings {
    const struct board *parent;
    enum side us;
    int king;
    bool is_sparse; /* a constant: whether to pass over the pieces that the parent lacks */
    lanes sides[2], pieces[2][KINDS], rights, empty;

    /* What our king's safety asks, as in struct guard. */
    lanes attacked, evasions, pinned;
    lanes pinned_along[WAYS / 2];
    lanes calm; /* all squares where the king is out of check */
};

/* `ways` are STRAIGHT or DIAGONAL. */
INLINE bool rides(const struct board *board, int kind, unsigned ways)
{
    bool found = false;
    FOR_EACH_GAIT(board, kind, gait, found |= gait->rides && gait->directions & ways);
    return found;
}

INLINE squares riders_on(const struct board *board, enum side side, unsigned ways)
{
    squares riders = NO_SQUARES;
    FOR_EACH_KIND(board, kind, if (rides(board, kind, ways)) riders |= board->layers[kind]);
    return riders & board->sides[side];
}

/* Branches round what is absent cost more than they save on a full board, and in the run-time
 * kernels. A game with an ending of its own seldom gets so far. */
INLINE bool is_sparse(const struct board *board)
{
    if (AT_RUN_TIME || HAS_STAGE(board, ends))
        return false;
    return !riders_on(board, WHITE, STRAIGHT) || !riders_on(board, WHITE, DIAGONAL) ||
           !riders_on(board, BLACK, STRAIGHT) || !riders_on(board, BLACK, DIAGONAL);
}

INLINE bool may_ride(const struct siblings *all, enum side side, unsigned ways)
{
    return !all->is_sparse || riders_on(all->parent, side, ways);
}

INLINE bool may_have(const struct siblings *all, enum side side, int kind)
{
    return !all->is_sparse || kind == KING || pieces(all->parent, side, kind);
}

INLINE lanes gait_users(const struct siblings *all, enum side side, int kind,
                        const struct gait *gait)
{
    lanes users =
        all->pieces[side][kind] & in_every_lane(gait_origins(all->parent, side, gait, ALL_SQUARES));
    return gait->need == FIRST_MOVE ? users & all->rights : users;
}

INLINE lanes riders_of_kind(const struct siblings *all, enum side side, int kind, int way)
{
    lanes riders = NO_LANES;
    FOR_EACH_GAIT(all->parent, kind, gait,
                  if (gait->rides && ways_of(gait, side) >> way & 1) riders |=
                  gait_users(all, side, kind, gait));
    return riders;
}

INLINE lanes riders_going(const struct siblings *all, enum side side, int way)
{
    lanes riders = NO_LANES;
    FOR_EACH_KIND(all->parent, kind, riders |= riders_of_kind(all, side, kind, way));
    return riders;
}

/* One of a leap's eight directions. An oblique leap lies between two compass ways. */
INLINE lanes leap_towards(lanes from, const struct gait *gait, int way)
{
    if (!gait->aside)
        return lanes_shifted(from, gait->ahead * east_of(way), gait->ahead * north_of(way));
    int straight = (way + 1) & 6;
    int diagonal = way | 1;
    int ahead = gait->ahead - gait->aside;
    return lanes_shifted(from, ahead * east_of(straight) + gait->aside * east_of(diagonal),
                         ahead * north_of(straight) + gait->aside * north_of(diagonal));
}

INLINE lanes lanes_advanced(lanes pawns, enum side side, int east)
{
    return lanes_shifted(pawns, east, side == WHITE ? 1 : -1);
}

/* ---- The enemy's threats ---- */

INLINE void note_leaps(struct siblings *all, int kind, const struct gait *gait, lanes *checkers)
{
    enum side them = opponent(all->us);
    if (gait->rides || gait->use == MOVES_ONLY)
        return;
    lanes users = gait_users(all, them, kind, gait);
    REPEAT(way, WAYS,
           if (ways_of(gait, them) >> way & 1) all->attacked |= leap_towards(users, gait, way));
    if (kind != KING)
        *checkers |= users & in_every_lane(sound_reach(gait, all->us, all->king, NO_SQUARES));
}

INLINE void note_leapers(struct siblings *all, int kind, lanes *checkers)
{
    enum side them = opponent(all->us);
    if (!may_have(all, them, kind))
        return;
    FOR_EACH_GAIT(all->parent, kind, gait, note_leaps(all, kind, gait, checkers));
    if (!rules_of(all->parent)->pieces[kind].is_pawn)
        return;
    lanes pawns = all->pieces[them][kind];
    all->attacked |= lanes_advanced(pawns, them, -1) | lanes_advanced(pawns, them, 1);
    *checkers |= pawns & in_every_lane(pawn_attacks(only(all->king), all->us));
}

/* A piece is pinned where the king's view one way meets the slides that come the other way. */
INLINE void note_riders(struct siblings *all, int way)
{
    lanes riders = riders_going(all, opponent(all->us), way);
    lanes slides = lanes_slide(riders, way, all->empty);
    lanes view = lanes_slide_from(all->king, opposite(way), all->empty);
    lanes behind = in_every_lane(ray(way, all->king));
    all->attacked |= slides;
    all->attacked = where_meeting(view, riders, all->attacked | behind, all->attacked);
    all->evasions = where_meeting(view, riders, all->evasions & view, all->evasions);
    all->pinned_along[way % 4] |= view & slides;
}

/* One plain move cannot give two checks by leapers. */
INLINE void note_threats(struct siblings *all)
{
    lanes checkers = NO_LANES;
    FOR_EACH_KIND(all->parent, kind, note_leapers(all, kind, &checkers));
    all->evasions = checkers | where_none(checkers);
    if (may_ride(all, opponent(all->us), STRAIGHT))
        REPEAT(i, WAYS / 2, note_riders(all, 2 * i));
    if (may_ride(all, opponent(all->us), DIAGONAL))
        REPEAT(i, WAYS / 2, note_riders(all, 2 * i + 1));
    REPEAT(axis, WAYS / 2, all->pinned |= all->pinned_along[axis]);
    all->calm = where_none(all->attacked & in_every_lane(only(all->king)));
}

/* ---- Our replies ---- */

INLINE lanes free_to_go(const struct siblings *all, lanes pieces, int way)
{
    return pieces & (~all->pinned | all->pinned_along[way % 4]);
}

INLINE lanes lane_landings(const struct siblings *all, enum gait_use use)
{
    return (use != CAPTURES_ONLY ? all->empty : NO_LANES) |
           (use != MOVES_ONLY ? all->sides[opponent(all->us)] : NO_LANES);
}

INLINE lanes count_slides(const struct siblings *all, int way)
{
    lanes riders = free_to_go(all, riders_going(all, all->us, way), way);
    return lane_sizes(lanes_slide(riders, way, all->empty) &
                      (lane_landings(all, MOVES_AND_CAPTURES) & all->evasions));
}

/* A pinned piece may leap along its pin, but not over the king or the pinner. */
INLINE lanes count_leaps_towards(const struct siblings *all, lanes users, const struct gait *gait,
                                 int way)
{
    if (!(ways_of(gait, all->us) >> way & 1))
        return NO_LANES;
    lanes to = leap_towards(users & ~all->pinned, gait, way);
    if (!gait->aside) {
        lanes held = lanes_towards(users & all->pinned_along[way % 4], way);
        for (int passed = 1; passed < gait->ahead; passed++)
            held = lanes_towards(held & all->empty, way);
        to |= held;
    }
    return lane_sizes(to & (lane_landings(all, gait->use) & all->evasions));
}

INLINE lanes count_leaps(const struct siblings *all, int kind, const struct gait *gait)
{
    lanes count = NO_LANES;
    if (gait->rides || !(pieces(all->parent, all->us, kind) &
                         gait_origins(all->parent, all->us, gait, all->parent->rights)))
        return count;
    if (kind == KING) {
        lanes to = in_every_lane(sound_reach(gait, all->us, all->king, NO_SQUARES)) &
                   lane_landings(all, gait->use) & ~all->attacked;
        return lane_sizes(gait->need == FIRST_MOVE ? to & all->calm : to);
    }
    lanes users = gait_users(all, all->us, kind, gait);
    REPEAT(way, WAYS, count += count_leaps_towards(all, users, gait, way));
    return count;
}

INLINE lanes count_leaps_of_kind(const struct siblings *all, int kind)
{
    lanes count = NO_LANES;
    FOR_EACH_GAIT(all->parent, kind, gait, count += count_leaps(all, kind, gait));
    return count;
}

/* The moves that promotion adds to those that arrive in its zone. */
INLINE lanes count_more_promotions(const struct siblings *all, const struct promotion *promotion,
                                   const lanes to[3])
{
    if (!promotion->kinds ||
        !(pawn_prospects(all->parent, all->us) & (squares)promotion->zone[all->us]))
        return NO_LANES;
    lanes zone = in_every_lane((squares)promotion->zone[all->us]);
    lanes arrivals = lane_sizes(to[0] & zone) + lane_sizes(to[1] & zone) + lane_sizes(to[2] & zone);
    return arrivals * (uint64_t)(__builtin_popcount(promotion->kinds) - 1);
}

INLINE lanes count_pawn_moves(const struct siblings *all)
{
    const struct pawn_rules *rule = &rules_of(all->parent)->pawns;
    enum side us = all->us;
    lanes pawns = all->pieces[us][PAWN];
    lanes prey = all->sides[opponent(us)] & all->evasions;
    lanes pushes = lanes_advanced(free_to_go(all, pawns, 0), us, 0) & all->empty;
    lanes further = pushes & in_every_lane(advanced((squares)rule->start[us], us, 0));
    for (int stride = 1; stride < rule->first_stride; stride++) {
        further = lanes_advanced(further, us, 0) & all->empty;
        pushes |= further;
    }
    const lanes to[3] = {
        pushes & all->evasions,
        lanes_advanced(free_to_go(all, pawns, us == WHITE ? 7 : 5), us, -1) & prey,
        lanes_advanced(free_to_go(all, pawns, us == WHITE ? 1 : 3), us, 1) & prey,
    };
    lanes count = lane_sizes(to[0]) + lane_sizes(to[1]) + lane_sizes(to[2]);
    REPEAT(i, MOST_PROMOTION_ZONES, count += count_more_promotions(all, &rule->promotions[i], to));
    return count;
}

/* A rook that shields its king from the side would leave it in check. */
INLINE lanes count_castlings(const struct siblings *all)
{
    lanes count = NO_LANES;
    FOR_EACH_SQUARE (rook, castling_rooks(all->parent, all->us)) {
        struct castling way = castling_with(all->parent, all->king, rook);
        if ((way.vacant | way.passable) & all->parent->sides[all->us])
            continue;
        lanes hindrances =
            (in_every_lane(way.vacant | way.passable) & ~all->empty) |
            (in_every_lane(only(all->king) | way.crossed | only(way.king_to)) & all->attacked) |
            (in_every_lane(only(rook)) & (all->pinned | ~all->sides[all->us]));
        count += where_none(hindrances) & in_every_lane(1);
    }
    return count;
}

INLINE lanes count_drops(const struct siblings *all, squares zone)
{
    lanes open = rules_of(all->parent)->no_drop_in_check ? all->calm : all->evasions;
    return zone ? lane_sizes(in_every_lane(zone) & all->empty & open) : NO_LANES;
}

/* `drop_zones` has ours for each kind. No lane may allow en passant. */
INLINE lanes count_replies(struct siblings *all, const squares *drop_zones)
{
    const struct board *parent = all->parent;
    all->empty = in_every_lane((squares)rules_of(parent)->board) & ~(all->sides[0] | all->sides[1]);
    if (is_kingless(parent, all->us))
        all->evasions = all->calm = ~NO_LANES;
    else
        note_threats(all);
    lanes count = count_castlings(all);
    if (rules_of(parent)->pieces[PAWN].is_pawn && may_have(all, all->us, PAWN))
        count += count_pawn_moves(all);
    if (may_ride(all, all->us, STRAIGHT))
        REPEAT(i, WAYS / 2, count += count_slides(all, 2 * i));
    if (may_ride(all, all->us, DIAGONAL))
        REPEAT(i, WAYS / 2, count += count_slides(all, 2 * i + 1));
    FOR_EACH_KIND(parent, kind, count += count_leaps_of_kind(all, kind));
    FOR_EACH_KIND(parent, kind, count += count_drops(all, drop_zones[kind]));
    return count;
}

#endif
