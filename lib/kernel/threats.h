/* Who attacks what, and the checks and pins that follow. */
#ifndef FK_KERNEL_THREATS_H
#define FK_KERNEL_THREATS_H

#include "kernel/gaits.h"
#include "kernel/promises.h"

/* Those that are not idle. */
INLINE squares orthodox_pawns(const struct board *board, enum side side)
{
    squares idle = AT_RUN_TIME ? (squares)rules_of(board)->pawns.idle[side] : NO_SQUARES;
    return rules_of(board)->pieces[PAWN].is_pawn ? pieces(board, side, PAWN) & ~idle : NO_SQUARES;
}

INLINE squares advanced(squares set, enum side side, int east)
{
    return side == WHITE ? shifted(set, east, 1) : shifted(set, east, -1);
}

INLINE squares pawn_attacks(squares pawns, enum side side)
{
    return advanced(pawns, side, -1) | advanced(pawns, side, 1);
}

INLINE squares pawn_attackers(const struct board *board, enum side side, int target)
{
    return orthodox_pawns(board, side) & pawn_attacks(only(target), opponent(side));
}

INLINE squares hooked_attackers(const struct board *board, enum side side, int kind, int target,
                                squares blockers)
{
    const struct piece_hooks *hooks = hooks_of(board, kind);
    squares found = NO_SQUARES;
    if (!hooks || !hooks->attacks)
        return found;
    squares suspects = pieces(board, side, kind);
    if (hooks->suspects)
        suspects &= hooks->suspects(board, target, blockers);
    FOR_EACH_SQUARE (from, suspects)
        found |= (hooks->attacks(board, side, from, blockers) >> target & 1) << from;
    return found;
}

/* Where slides are not looked up, it is quicker to find the few riders that are in line with a
 * square on an empty board, and to try them one by one. */
enum { TRIES_RIDERS = AT_RUN_TIME ? false : !HAS_PEXT };

INLINE squares unblocked(squares riders, int target, squares blockers)
{
    FOR_EACH_SQUARE (from, TRIES_RIDERS ? riders : NO_SQUARES)
        riders ^= between(target, from) & blockers ? only(from) : NO_SQUARES;
    return riders;
}

/* As bearers_on, for callers that need no more than one square's. */
INLINE struct bearers few_bearers_on(const struct board *board, enum side side, int target,
                                     squares blockers)
{
    struct bearers bearers = bearers_on(board, side, target, TRIES_RIDERS ? NO_SQUARES : blockers);
    bearers.riders = unblocked(bearers.riders, target, blockers);
    return bearers;
}

INLINE squares trail_attackers(const struct board *board, enum side side, int target,
                               squares blockers)
{
    squares found = NO_SQUARES;
    FOR_EACH_TRAIL (board, trail)
        FOR_EACH_SQUARE (from, trail_bearers(board, trail, side, target))
            if (leads_to(trail, from, target, blockers, holes_of(board)))
                found |= only(from);
    return found;
}

/* The pieces of `side` whose own powers would take an enemy on `target`. */
INLINE squares piece_attackers(const struct board *board, enum side side, int target,
                               squares blockers)
{
    struct bearers bearers = few_bearers_on(board, side, target, blockers);
    squares found = pawn_attackers(board, side, target) | bearers.leapers | bearers.riders;
    FOR_EACH_SQUARE (from, bearers.lame)
        if (!(lame_path(from, target) & blockers))
            found |= only(from);
    found |= trail_attackers(board, side, target, blockers);
    FOR_EACH_HOOKED_KIND(board, kind,
                         found |= hooked_attackers(board, side, kind, target, blockers));
    return found;
}

/* Those that could, once every module has had its say. */
INLINE_IF_SMALL squares attackers(const struct board *board, enum side side, int target,
                                  squares blockers)
{
    squares found = piece_attackers(board, side, target, blockers);
    if (HAS_STAGE(board, replaces) && found)
        found &= ~replaced_pieces(board, side).captures;
    FOR_EACH_HOOK(board, attackers, more, found |= more(board, side, target));
    FOR_EACH_HOOK(board, frozen, frozen, if (found) found &= ~frozen(board, side));
    FOR_EACH_HOOK(board, immune, immune, if (found && immune(board, side, only(target))) found = 0);
    FOR_EACH_HOOK(board, threatens, threatens,
                  if (found) found = threatens(board, side, found, target));
    return found;
}

INLINE squares attacks_of(const struct board *board, enum side side, int kind, int from,
                          squares blockers)
{
    const struct piece_hooks *hooks = hooks_of(board, kind);
    squares set = reach_of(board, side, kind, from, blockers, board->rights).captures |
                  overtaken_squares(board, side, kind, from, blockers);
    return hooks && hooks->attacks ? set | hooks->attacks(board, side, from, blockers) : set;
}

INLINE squares attacks_of_kind(const struct board *board, enum side side, int kind,
                               squares blockers)
{
    if (rules_of(board)->pieces[kind].is_pawn)
        return pawn_attacks(orthodox_pawns(board, side), side);
    if (marching_ways(board, WHITE, kind))
        return side == WHITE ? spread(marching_ways(board, WHITE, kind), pieces(board, side, kind))
                             : spread(marching_ways(board, BLACK, kind), pieces(board, side, kind));
    squares set = NO_SQUARES;
    FOR_EACH_SQUARE (from, pieces(board, side, kind))
        set |= attacks_of(board, side, kind, from, blockers);
    return set;
}

/* Every square on which `side` could capture. */
INLINE_IF_SMALL squares attacked_by(const struct board *board, enum side side, squares blockers)
{
    squares set = NO_SQUARES;
    FOR_EACH_KIND(board, kind, set |= attacks_of_kind(board, side, kind, blockers));
    return set;
}

INLINE_IF_SMALL bool in_check(const struct board *board, enum side us)
{
    enum side them = opponent(us);
    squares blockers = blockers_for(board, them);
    squares attacked = NO_SQUARES;
    squares royal = royals(board, us);
    if (has_one_king(board) && !HAS_STAGE(board, is_checked))
        return royal && attackers(board, them, first_of(royal), blockers);
    FOR_EACH_SQUARE (square, royal)
        attacked |= if_so(attackers(board, them, square, blockers) != NO_SQUARES, only(square));
    FOR_EACH_HOOK(board, is_checked, is_checked, return is_checked(board, us, attacked));
    return attacked != NO_SQUARES;
}

/* What the king's safety asks of the other pieces. */
struct guard {
    squares evasions; /* where a step must land: anywhere, unless the king is in check */
    squares pinned;
    squares blockers;     /* of the enemy's lines */
    squares *leashes;     /* by square, for the pinned pieces only: where each may go */
    squares springboards; /* kept out of `evasions` only because a hopper would use a piece there */
    bool is_unsure;       /* a hopper gives check, which its hurdle can answer by going anywhere */
};

INLINE void note_pin(struct guard *guard, int square, squares allowed)
{
    squares *leash = &guard->leashes[square];
    *leash = has(guard->pinned, square) ? *leash & allowed : allowed;
    guard->pinned |= only(square);
}

/* A threat is an attacker and the squares that must be empty for it to take the king. */
INLINE void note_threat(struct guard *guard, const struct board *board, enum side us, int attacker,
                        squares path)
{
    squares shields = path & guard->blockers;
    squares answers = path | only(attacker);
    if (!shields) {
        guard->evasions &= answers;
    } else if (!several(shields) && (shields & board->sides[us])) {
        note_pin(guard, first_of(shields), answers);
    }
}

/* No piece may become a hopper's only hurdle, or leave another as that. */
INLINE void note_hopper(struct guard *guard, const struct board *board, enum side us, int hopper,
                        struct passage passage)
{
    squares hurdles = passage.path & guard->blockers;
    guard->is_unsure |= is_open(passage, hurdles);
    if (!hurdles)
        guard->springboards |= passage.springboards;
    FOR_EACH_SQUARE (from, hurdles & board->sides[us]) {
        squares others = hurdles & ~only(from);
        if (!others)
            note_pin(guard, from, ~passage.springboards);
        else if (is_open(passage, others))
            note_pin(guard, from, (passage.path & ~others) | only(hopper));
    }
}

/* Masks judge a route that lacks one hurdle, or has one shield, or both. */
OUT_OF_LINE void note_routes(struct guard *guard, const struct board *board, enum side us,
                             const struct trail *trail, int attacker, int king)
{
    FOR_EACH_ROUTE (trail->routes, attacker, king, king, route) {
        squares lacking = route->hurdles & ~occupied(board);
        squares shields = route->passed & ~route->hurdles & occupied(board);
        if (several(lacking) || several(shields) || (shields & ~board->sides[us]) ||
            (route->hurdles & holes_of(board)))
            continue;
        if (shields)
            note_pin(guard, first_of(shields),
                     lacking ? ~lacking : (route->passed & ~route->hurdles) | only(attacker));
        else if (lacking && !(route->hurdles & board->sides[us]))
            guard->springboards |= lacking;
        else
            guard->is_unsure = true;
    }
}

INLINE void note_trail_threats(struct guard *guard, const struct board *board, enum side us,
                               int king)
{
    FOR_EACH_TRAIL (board, trail)
        FOR_EACH_SQUARE (from, trail_bearers(board, trail, opponent(us), king)) {
            if (trail->routes) {
                note_routes(guard, board, us, trail, from, king);
                continue;
            }
            struct passage passage = passage_of(trail, from, king);
            if (passage.path & holes_of(board))
                continue;
            if (passage.springboards)
                note_hopper(guard, board, us, from, passage);
            else
                note_threat(guard, board, us, from, passage.path);
        }
}

INLINE void note_hooked_threats(struct guard *guard, const struct board *board, enum side us,
                                int kind, int king)
{
    const struct piece_hooks *hooks = hooks_of(board, kind);
    if (hooks && hooks->path)
        FOR_EACH_SQUARE (from, pieces(board, opponent(us), kind))
            note_threat(guard, board, us, from, hooks->path(board, from, king));
}

INLINE void note_threats_to(struct guard *guard, const struct board *board, enum side us, int king)
{
    enum side them = opponent(us);
    struct bearers bearers = bearers_on(
        board, them, king,
        HAS_STAGE(board, transparent) ? board->sides[them] & guard->blockers : board->sides[them]);
    squares leapers = bearers.leapers | pawn_attackers(board, them, king);
    if (leapers)
        guard->evasions &= several(leapers) ? NO_SQUARES : leapers;
    FOR_EACH_SQUARE (from, bearers.riders)
        note_threat(guard, board, us, from, between(king, from));
    FOR_EACH_SQUARE (from, bearers.lame)
        note_threat(guard, board, us, from, lame_path(from, king));
    FOR_EACH_HOOKED_KIND(board, kind, note_hooked_threats(guard, board, us, kind, king));
    note_trail_threats(guard, board, us, king);
}

/* Of a side with a royal piece. `leashes` has room for SQUARES sets, and need not be cleared. */
INLINE_IF_SMALL struct guard guard_of(const struct board *board, enum side us, squares *leashes)
{
    struct guard guard = {.evasions = ALL_SQUARES};
    guard.leashes = leashes;
    guard.blockers = blockers_for(board, opponent(us));
    squares kings = royals(board, us);
    do
        note_threats_to(&guard, board, us, first_of(kings));
    while (PLAYS_OPTIONS && (kings &= kings - 1));
    guard.springboards &= guard.evasions;
    guard.evasions &= ~guard.springboards;
    return guard;
}

INLINE bool is_checked(const struct guard *guard)
{
    return (guard->evasions | (AT_RUN_TIME ? guard->springboards : NO_SQUARES)) != ALL_SQUARES;
}

/* Where a piece other than the king may land if it leaves `from` and takes nothing elsewhere. */
INLINE squares safe_landings(const struct guard *guard, int from)
{
    return RARELY(has(guard->pinned, from)) ? guard->evasions & guard->leashes[from]
                                            : guard->evasions;
}

#endif
