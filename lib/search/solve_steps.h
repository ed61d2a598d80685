/* Steps as the solver needs them: listed, checked one at a time, or just known to exist. */
#ifndef FK_SEARCH_SOLVE_STEPS_H
#define FK_SEARCH_SOLVE_STEPS_H

#include "kernel/movers.h"
#include "kernel/outcome.h"
#include "search/solve_prover.h"

INLINE bool is_steady_piece(const struct board *board, int kind)
{
    const struct piece_hooks *hooks = hooks_of(board, kind);
    bool steady = !rules_of(board)->pieces[kind].promotes;
    FOR_EACH_GAIT(board, kind, gait, steady &= kind != KING || nth == 0 || gait->use == MOVES_ONLY);
    return steady && (!hooks || (hooks->origins && kind != KING));
}

/* Whether the solver may reason about the game without playing every step: pieces go as their gaits
 * say, a step changes only the squares that it names, and the king steps as in chess. */
INLINE bool has_steady_rules(const struct board *board)
{
    const struct gait *royal = &rules_of(board)->pieces[KING].gaits[0];
    bool steady = moves_steadily(board) && royal->ahead == 1 && !royal->aside &&
                  royal->directions == EVERY_WAY && !royal->is_lame && !royal->files &&
                  royal->use == MOVES_AND_CAPTURES && royal->need == ALWAYS && !royal->rides &&
                  !royal->hop;
    steady &= has_check(board) != has_bird(board) && promises(board, ENDS_AS_USUAL);
    FOR_EACH_KIND(board, kind, steady &= is_steady_piece(board, kind));
    return steady;
}

INLINE bool is_steady(const struct prover *prover, const struct board *board)
{
#ifdef RULES_AT_RUN_TIME
    (void)board;
    return prover->is_steady;
#else
    (void)prover;
    return has_steady_rules(board);
#endif
}

/* Runs the statement with `kind` as the value, which a compiled game then knows as a constant. */
#ifdef RULES_AT_RUN_TIME
#define WITH_KIND(board, value, kind, ...) LOOP(once, 1, int kind = (value); __VA_ARGS__)
#else
#define WITH_KIND(board, value, kind, ...) \
    FOR_EACH_KIND(board, kind, if (kind == (value)) __VA_ARGS__)
#endif

INLINE squares around(int square)
{
    return within(1, square) & ~only(square);
}

INLINE struct fk_step plain_move(int kind, int from, int to)
{
    return (struct fk_step){(fk_square)from, (fk_square)to, FK_MOVE, (uint8_t)kind, 0, {0}};
}

INLINE bool same_step(struct fk_step a, struct fk_step b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

INLINE struct reach pawn_reach(const struct board *board, enum side us, int from, squares blockers)
{
    const struct pawn_rules *rule = &rules_of(board)->pawns;
    squares first = advanced(only(from), us, 0);
    squares second = advanced(only(from) & (squares)rule->start[us], us, 0) & ~blockers;
    second = rule->first_stride < 2 ? NO_SQUARES : advanced(second, us, 0);
    squares third = rule->first_stride < 3 ? NO_SQUARES : advanced(second & ~blockers, us, 0);
    return (struct reach){first | second | third, pawn_attacks(only(from), us)};
}

/* Where a piece's gaits take it, or a pawn's moves short of promotion; pins aside. */
INLINE squares plain_destinations(const struct board *board, enum side us, int kind, int from,
                                  squares blockers)
{
    if (rules_of(board)->pieces[kind].is_pawn)
        return destinations(board, us, pawn_reach(board, us, from, blockers)) &
               ~promotion_zone(board, us);
    squares rights = kind == KING ? NO_SQUARES : board->rights;
    return destinations(board, us, reach_of(board, us, kind, from, blockers, rights));
}

/* The pieces whose moves may capture elsewhere than on their destination. */
INLINE squares sweepers(const struct board *board)
{
    squares set = NO_SQUARES;
    FOR_EACH_KIND(board, kind, {
        if (hooks_of(board, kind) && hooks_of(board, kind)->victims)
            set |= board->layers[kind];
    });
    return set;
}

/* In a steady game, whether a step from elsewhere is a plain move here too, king's safety aside. */
INLINE bool is_plain_move(const struct board *board, enum side us, struct fk_step step)
{
    if (step.type != FK_MOVE || !has(pieces(board, us, step.piece), step.from) ||
        (has_bird(board) && step.to == board->en_passant))
        return false;
    squares blockers = blockers_for(board, us);
    squares to = NO_SQUARES;
    WITH_KIND(board, step.piece, kind,
              to = plain_destinations(board, us, kind, step.from, blockers));
    return has(to, step.to);
}

/* Plays a step remembered from another position, if it is legal in this one. */
INLINE bool play_if_legal(const struct prover *prover, const struct board *board,
                          struct fk_step step, struct board *next)
{
    enum side us = board->side;
    if (has_bird(board) && board->phase == FK_MUST_CONTINUE) {
        if (step.type != FK_BIRD_MOVE || !has(empty_squares(board), step.to))
            return false;
    } else if (!is_steady(prover, board) || !is_plain_move(board, us, step)) {
        return false;
    }
    *next = *board;
    play_as(next, us, step);
    return !in_check(next, us);
}

/* Keeps the moves that start on `from`, those of each kind that end on its `to`, and every step
 * that is more than a move. */
struct sieve {
    squares from;
    squares to[KINDS];
};

INLINE squares sifted(const struct sieve *sieve, struct steps steps)
{
    if (steps.type != FK_MOVE)
        return steps.to;
    squares kept = !steps.is_parallel ? -(squares)has(sieve->from, steps.from)
                   : steps.from > 0   ? sieve->from >> steps.from
                                      : sieve->from << -steps.from;
    return steps.to & (kept | sieve->to[steps.piece]);
}

struct listing {
    struct prover *prover;
    const struct sieve *sieve;
};

INLINE bool push_steps(void *context, struct steps steps)
{
    const struct listing *listing = context;
    struct step_stack *stack = &listing->prover->stack;
    if (RARELY(stack->top + SQUARES > stack->capacity) && !fk_grow_stack(listing->prover))
        return false;
    squares set = listing->sieve ? sifted(listing->sieve, steps) : steps.to;
    struct choice *choice = stack->choices + stack->top;
    stack->top += (size_t)size_of(set);
    FOR_EACH_SQUARE (to, set)
        choice++->step = step_to(steps, to);
    return true;
}

/* Puts the legal steps on the stack: all, or those that a sieve keeps. Returns their number. */
OUT_OF_LINE size_t list_steps(struct prover *prover, const struct board *board,
                              const struct sieve *sieve)
{
    size_t first = prover->stack.top;
    struct listing listing = {prover, sieve};
    struct generator gen = generator_for(board, board->side, push_steps, &listing);
    generate(&gen);
    spend(prover, (int)(prover->stack.top - first) + 1);
    return prover->stack.top - first;
}

/* The pawns, leapers and riders that could capture on a square: no step of theirs does more. */
INLINE squares plain_attackers(const struct board *board, enum side side, int target,
                               squares blockers)
{
    struct bearers bearers = bearers_on(board, side, target, blockers);
    return bearers.leapers | bearers.riders | pawn_attackers(board, side, target);
}

/* In a steady game with check. The likeliest answers are looked for first. */
INLINE bool is_checkmated(const struct board *board)
{
    enum side us = board->side;
    squares leashes[SQUARES];
    struct guard guard = guard_of(board, us, leashes);
    if (AT_RUN_TIME && guard.is_unsure)
        return !has_step(board);
    if (!is_checked(&guard))
        return false;
    squares free_men = ~(guard.pinned | board->layers[KING]);
    squares checker = guard.evasions & board->sides[opponent(us)];
    if (checker && (plain_attackers(board, us, first_of(checker), occupied(board)) & free_men))
        return false;
    squares flights = around(king_square(board, us)) & landing_squares(board, us);
    if (flights && unsafe_for_king(board, us, flights) != flights)
        return false;
    return !has_step(board);
}

/* Of a position with no step: whether the game has ended as the `finisher` was to end it. */
OUT_OF_LINE bool has_ended_in_goal(const struct prover *prover, const struct board *board,
                                   enum side finisher)
{
    struct outcome outcome = final_outcome(board);
    if (prover->aim == FK_GOAL_MATE)
        return worth_to(finisher, outcome) == WIN;
    return finisher != board->side && outcome.ending->sort == FK_STALEMATE;
}

/* Whether the side that has just moved has reached the goal. */
OUT_OF_LINE bool is_aim_reached(const struct prover *prover, const struct board *board)
{
    bool is_mate = prover->aim == FK_GOAL_MATE;
    if (!promises(board, ENDS_AS_USUAL))
        return !has_step(board) && has_ended_in_goal(prover, board, opponent(board->side));
    if (!has_check(board))
        return is_mate && is_ended(board);
    if (is_mate && is_steady(prover, board))
        return is_checkmated(board);
    return in_check(board, board->side) == is_mate && !has_step(board);
}

#endif
