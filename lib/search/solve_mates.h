/*
 * Mate on the move, in a steady game. A step can mate only if it checks and takes away every flight
 * that the other pieces leave, so nearly all steps are ruled out as sets, without being played.
 */
#ifndef FK_SEARCH_SOLVE_MATES_H
#define FK_SEARCH_SOLVE_MATES_H

#include "search/solve_steps.h"

/* How one side's pieces bear on the other's king. */
struct net {
    const struct board *board;
    int king;
    squares flights;     /* next to the king and free of its own men, guarded or not */
    squares blockers;    /* lines run on through the king */
    squares once, twice; /* what at least one piece guards, and at least two */
    squares screens;     /* pieces that alone keep a friend's line from the king or a flight */
    squares screened;    /* what they keep it from */
    squares discoverers; /* the screens of the king itself */
    squares *guarded;    /* by square: what that piece guards */
};

/* The squares from which a piece of this kind that has moved might capture on the target. */
INLINE squares origins_of(const struct board *board, enum side us, int kind, int target,
                          squares blockers)
{
    if (rules_of(board)->pieces[kind].is_pawn)
        return pawn_attacks(only(target), opponent(us));
    const struct piece_hooks *hooks = hooks_of(board, kind);
    squares set = hooks ? hooks->origins(target, blockers) : NO_SQUARES;
    FOR_EACH_GAIT(board, kind, gait,
                  if (gait->use != MOVES_ONLY) set |=
                  sound_reach(gait, opponent(us), target, blockers) &
                  gait_origins(board, us, gait, NO_SQUARES));
    return set;
}

/* What must be empty for a piece to capture on a square that it reaches over an empty board. */
INLINE squares line_of(const struct board *board, int kind, int from, int target)
{
    const struct piece_hooks *hooks = has_piece_hooks(board) ? hooks_of(board, kind) : NULL;
    squares line = hooks ? hooks->path(board, from, target) : ALL_SQUARES;
    if (line != ALL_SQUARES)
        return line;
    line = between(from, target);
    return line ? line : lame_path(from, target);
}

INLINE bool can_be_blocked(const struct board *board, int kind)
{
    bool can = hooks_of(board, kind) != NULL;
    FOR_EACH_GAIT(board, kind, gait, can |= gait->rides || gait->is_lame);
    return can;
}

INLINE void add_guard(struct net *net, squares guarded)
{
    net->twice |= net->once & guarded;
    net->once |= guarded;
}

INLINE void add_screens(struct net *net, int kind, int from, squares targets)
{
    FOR_EACH_SQUARE (target, targets) {
        squares screen = line_of(net->board, kind, from, target) & net->blockers;
        screen = several(screen) ? NO_SQUARES : screen;
        net->screens |= screen;
        net->screened |= screen ? only(target) : NO_SQUARES;
        net->discoverers |= target == net->king ? screen : NO_SQUARES;
    }
}

INLINE void weave_kind(struct net *net, enum side us, int kind)
{
    const struct board *board = net->board;
    squares men = pieces(board, us, kind);
    if (rules_of(board)->pieces[kind].is_pawn) {
        add_guard(net, advanced(men, us, -1));
        add_guard(net, advanced(men, us, 1));
        return;
    }
    squares enemies = net->blockers & ~board->sides[us];
    FOR_EACH_SQUARE (from, men) {
        squares guarded = attacks_of(board, us, kind, from, net->blockers);
        net->guarded[from] = guarded;
        add_guard(net, guarded);
        if (can_be_blocked(board, kind))
            add_screens(net, kind, from,
                        attacks_of(board, us, kind, from, enemies) & ~guarded &
                            (net->flights | only(net->king)));
    }
}

/* `guarded` has room for SQUARES sets, and need not be cleared. */
INLINE struct net net_of(const struct board *board, enum side us, squares blockers,
                         squares *guarded)
{
    enum side them = opponent(us);
    int king = king_square(board, them);
    struct net net = {.board = board,
                      .king = king,
                      .flights = around(king) & landing_squares(board, them),
                      .blockers = blockers & ~only(king),
                      .guarded = guarded};
    FOR_EACH_KIND(board, kind, weave_kind(&net, us, kind));
    return net;
}

/* What is left for the piece that makes the mating step. */
struct task {
    squares checks;  /* where it must go */
    squares flights; /* what it must guard from there */
    squares blockers;
};

/* For a piece that appears, while all others stay. */
INLINE struct task task_of_arrival(const struct net *net, enum side us, int kind)
{
    return (struct task){origins_of(net->board, us, kind, net->king, net->blockers),
                         net->flights & ~net->once, net->blockers};
}

/* For the piece that leaves `from`, where it guards `guarded`, and arrives as a `kind`. */
INLINE struct task task_of_move(const struct net *net, enum side us, int kind, int from,
                                squares guarded)
{
    squares blockers = net->blockers & ~only(from);
    squares checks = origins_of(net->board, us, kind, net->king, blockers);
    squares flights = net->flights & ~(net->twice | (net->once & ~guarded));
    return (struct task){has(net->discoverers, from) ? ALL_SQUARES : checks,
                         has(net->screens, from) ? flights & ~net->screened : flights, blockers};
}

/* Those of `to` on which a piece might do the task. */
INLINE squares squares_for(const struct net *net, enum side us, int kind, struct task task,
                           squares to)
{
    to &= task.checks;
    for (squares rest = task.flights; to && rest; rest &= rest - 1)
        to &= origins_of(net->board, us, kind, first_of(rest), task.blockers);
    return to;
}

INLINE squares mating_arrivals(const struct net *net, enum side us, int kind, squares to)
{
    return squares_for(net, us, kind, task_of_arrival(net, us, kind), to);
}

INLINE squares mating_moves(const struct net *net, enum side us, int kind, int from,
                            squares guarded, squares to)
{
    return squares_for(net, us, kind, task_of_move(net, us, kind, from, guarded), to);
}

/* Of legal steps. One that leaves the turn open has not mated. */
OUT_OF_LINE bool any_step_mates(const struct board *board, struct steps steps)
{
    FOR_EACH_SQUARE (to, steps.to) {
        struct board next = *board;
        play_as(&next, board->side, step_to(steps, to));
        if (next.side != board->side && is_checkmated(&next))
            return true;
    }
    return false;
}

/* The destinations in a batch from the kernel's generator that the net cannot rule out. */
INLINE squares possible_mates(const struct net *net, struct steps steps)
{
    const struct board *board = net->board;
    enum side us = board->side;
    bool changes = steps.type == FK_PROMOTION || steps.type == FK_CHANGE;
    int becomes = changes ? (int)steps.detail : steps.piece;
    if (steps.type == FK_DROP || steps.type == FK_SPLIT || steps.type == FK_CHANGE)
        WITH_KIND(board, becomes, kind, return mating_arrivals(net, us, kind, steps.to));
    if (steps.type != FK_MOVE && steps.type != FK_PROMOTION)
        return steps.type == FK_STOP ? NO_SQUARES : steps.to;

    bool is_pawn = rules_of(board)->pieces[PAWN].is_pawn && steps.piece == PAWN;
    const struct piece_hooks *hooks = has_piece_hooks(board) ? hooks_of(board, steps.piece) : NULL;
    squares guarded = is_pawn ? NO_SQUARES : net->guarded[steps.from];
    if (hooks && hooks->victims && (guarded & board->sides[opponent(us)]))
        return steps.to;
    WITH_KIND(board, becomes, kind,
              return mating_moves(net, us, kind, steps.from, guarded, steps.to));
    return steps.to;
}

OUT_OF_LINE bool batch_mates(const struct net *net, struct steps steps)
{
    steps.to = possible_mates(net, steps);
    return steps.to && any_step_mates(net->board, steps);
}

static inline bool stop_at_mate(void *context, struct steps steps)
{
    if (!steps.is_parallel || !steps.from)
        return !steps.to || !batch_mates(context, steps);
    FOR_EACH_SQUARE (to, steps.to) {
        struct steps one = {only(to),   to + steps.from, false,
                            steps.type, steps.piece,     steps.detail};
        if (batch_mates(context, one))
            return false;
    }
    return true;
}

OUT_OF_LINE bool generates_mate(struct net net, unsigned kinds)
{
    struct generator gen = generator_for(net.board, net.board->side, stop_at_mate, &net);
    gen.kinds = kinds;
    return !generate_any(&gen);
}

/* A generator for hooks, which stops at a mate. */
INLINE struct generator hook_generator(struct net *net, const struct guard *guard)
{
    struct generator gen = generator_for(net->board, net->board->side, stop_at_mate, net);
    gen.blockers = occupied(net->board);
    gen.guard = *guard;
    return gen;
}

INLINE bool hooked_piece_mates(struct net *net, const struct guard *guard, int kind, int from)
{
    const struct board *board = net->board;
    enum side us = board->side;
    const struct piece_hooks *hooks = hooks_of(board, kind);
    struct generator gen = hook_generator(net, guard);
    if (!hooks->victims || !(net->guarded[from] & board->sides[opponent(us)])) {
        /* What stays behind after a split still guards. */
        gen.targets = mating_moves(net, us, kind, from, NO_SQUARES, guard->evasions);
    }
    return gen.targets && !hooks->steps(&gen, kind, from);
}

/* Whether a piece other than the king mates, by a plain move or one of its own. */
INLINE bool kind_mates(struct net *net, const struct guard *guard, enum side us, int kind)
{
    const struct board *board = net->board;
    bool is_pawn = rules_of(board)->pieces[kind].is_pawn;
    squares men = kind == KING ? NO_SQUARES : pieces(board, us, kind);
    if (is_pawn)
        men &= net->discoverers | within(rules_of(board)->pawns.first_stride + 1, net->king);
    FOR_EACH_SQUARE (from, men) {
        squares to = plain_destinations(board, us, kind, from, net->blockers);
        to = mating_moves(net, us, kind, from, is_pawn ? NO_SQUARES : net->guarded[from],
                          to & safe_landings(guard, from));
        if (to && any_step_mates(board, (struct steps){to, from, .piece = (uint8_t)kind}))
            return true;
        if (hooks_of(board, kind) && hooked_piece_mates(net, guard, kind, from))
            return true;
    }
    return false;
}

INLINE bool rule_step_mates(struct net *net, const struct guard *guard)
{
    FOR_EACH_HOOK(net->board, steps, steps, struct generator gen = hook_generator(net, guard);
                  if (!steps(&gen)) return true);
    return false;
}

INLINE bool has_extra_steps(const struct board *board)
{
    bool found = false;
    FOR_EACH_KIND(board, kind, found |= hooks_of(board, kind) != NULL);
    FOR_EACH_HOOK(board, steps, steps, found = true);
    FOR_EACH_HOOK(board, may_prolong, may_prolong, found = true);
    return found;
}

INLINE bool may_mate_by_promoting(const struct net *net, enum side us)
{
    const struct board *board = net->board;
    squares zone = promotion_zone(board, us);
    squares near = advanced(zone, opponent(us), 0) | pawn_attacks(zone, opponent(us));
    squares second = advanced(near, opponent(us), 0);
    near |=
        (second | advanced(second, opponent(us), 0)) & (squares)rules_of(board)->pawns.start[us];
    squares mates = NO_SQUARES;
    FOR_EACH_SQUARE (from, orthodox_pawns(board, us) & near) {
        squares to = zone & destinations(board, us, pawn_reach(board, us, from, net->blockers));
        if (to)
            FOR_EACH_KIND(board, kind, mates |= mating_moves(net, us, kind, from, NO_SQUARES, to));
    }
    return mates != NO_SQUARES;
}

/* The kinds that might mate by something other than a plain move, or as a discovering king. */
INLINE unsigned unusual_maters(const struct net *net, enum side us)
{
    const struct board *board = net->board;
    unsigned kinds = 0;
    if (board->en_passant != FK_NO_SQUARE || may_mate_by_promoting(net, us))
        kinds |= 1U << PAWN;
    if ((net->discoverers & board->layers[KING]) || castling_rooks(board, us))
        kinds |= 1U << KING;
    FOR_EACH_KIND(
        board, kind,
        if (drop_zone(board, us, kind) &&
            mating_arrivals(net, us, kind, drop_zone(board, us, kind) & empty_squares(board)))
            kinds |= 1U << kind);
    return kinds;
}

/* Whether a single step mates. */
OUT_OF_LINE bool has_mating_step(const struct board *board)
{
    enum side us = board->side;
    squares guarded[SQUARES];
    struct net net = net_of(board, us, occupied(board), guarded);
    squares leashes[SQUARES];
    struct guard guard = guard_of(board, us, leashes);
    FOR_EACH_KIND(board, kind, if (kind_mates(&net, &guard, us, kind)) return true);
    unsigned kinds = unusual_maters(&net, us);
    return (kinds && generates_mate(net, kinds)) || rule_step_mates(&net, &guard);
}

#endif
