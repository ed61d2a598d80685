/*
 * A step that mates or stalemates, whatever the rules. As many steps as their promises allow are
 * ruled out as sets. The rest are played, and only one that reaches the goal is tested for
 * legality.
 */
#ifndef FK_SEARCH_SOLVE_LAST_PLY_H
#define FK_SEARCH_SOLVE_LAST_PLY_H

#include "search/solve_mates.h"

struct last_ply {
    struct prover *prover;
    const struct board *board;
    bool is_sifted; /* otherwise every step is played, and the rest is not filled in */
    struct net net;
    squares stalling; /* where a plain step must land to take the moves of all but the king */
    int played;
};

/* A steady game has a quicker way to mate, so no other is compiled for it. */
INLINE bool seeks_mate(const struct prover *prover, const struct board *board)
{
    return (AT_RUN_TIME || !is_steady(prover, board)) && prover->goal == FK_GOAL_MATE;
}

/* ---- Stalemate ---- */

/* The squares on which the enemy's king might depend on a piece to shield it, and those on which a
 * piece's arrival might expose it. */
struct exposure {
    squares shields, hurdles;
};

INLINE struct exposure exposure_of(const struct board *board, enum side side)
{
    squares royal = royals(board, side);
    if (!royal)
        return (struct exposure){NO_SQUARES, NO_SQUARES};
    int king = first_of(royal);
    squares lines = if_so(has_piece_hooks(board), ALL_SQUARES);
    FOR_EACH_TRAIL (board, trail)
        LOOP(way, trail->gait.use == MOVES_ONLY ? 0 : WAYS,
             lines |=
             trail->routes || trail->gait.is_lame ? ALL_SQUARES : trail->from[king].line[way]);
    if (!AT_RUN_TIME)
        FOR_EACH_KIND(board, kind,
                      FOR_EACH_GAIT(board, kind, gait, lines |= if_so(gait->is_lame, ALL_SQUARES)));
    return (struct exposure){lines | royal | slides(EVERY_WAY, king, board->sides[side]), lines};
}

/* A piece with two moves must be taken, and one with a single move taken or blocked. */
INLINE squares stalling_squares(const struct prover *prover, const struct board *board)
{
    enum side them = opponent(board->side);
    struct exposure exposure = exposure_of(board, them);
    squares room = empty_squares(board) & ~exposure.hurdles;
    squares set = ALL_SQUARES;
    FOR_EACH_KIND(board, kind, {
        FOR_EACH_SQUARE (from, set ? pieces(board, them, kind) & ~exposure.shields : NO_SQUARES) {
            squares to = first_strides(board, them, kind, from).moves & room;
            to &= to ? assured_squares(prover, board, them, kind, from, false) : NO_SQUARES;
            set &= !to ? ALL_SQUARES : only(from) | if_so(!several(to), to);
}
});
return set;
}

/* ---- Which steps to play ---- */

/* The destinations on which these steps from one square would attack the king, were they plain. */
INLINE squares attacks_among(const struct net *net, struct steps steps, int kind)
{
    const struct board *board = net->board;
    enum side us = board->side;
    squares left = steps.type == FK_DROP ? NO_SQUARES : only(steps.from);
    if (!has_king(net))
        return NO_SQUARES;
    if (takes_aside(board, steps.type)) {
        left |= only((uint8_t)steps.detail);
        if (has_erratic_attacker(board, us, net->king) ||
            piece_attackers(board, us, net->king, net->blockers & ~left))
            return steps.to;
    }
    if (net->discoverers & left || (steps.type == FK_DROP && net->discoverers == ALL_SQUARES))
        return steps.to;
    return steps.to & checking_squares(net, us, kind, net->blockers & ~left);
}

/* Of plain steps: those that leave the king no flight. */
INLINE squares enclosing_among(const struct last_ply *last, struct steps steps, int kind)
{
    const struct net *net = &last->net;
    const struct board *board = last->board;
    enum side us = board->side;
    if (!net->flights)
        return steps.to;
    bool is_pawn = rules_of(board)->pieces[steps.piece].is_pawn;
    struct task task = steps.type == FK_DROP
                           ? task_of_arrival(net, us, kind)
                           : task_of_move(net, us, kind, steps.from,
                                          is_pawn ? NO_SQUARES : net->guarded[steps.from]);
    task.checks = ALL_SQUARES;
    return squares_for(net, us, kind, task, steps.to);
}

/* Whether the steps take one piece to their destination, and remove only what they capture. */
INLINE bool are_regular(const struct board *board, struct steps steps)
{
    if (hooks_of(board, steps.piece) || (HAS_STAGE(board, variations) && steps.detail > UINT8_MAX))
        return false;
    return steps.type == FK_MOVE || steps.type == FK_PROMOTION || steps.type == FK_DROP ||
           takes_aside(board, steps.type);
}

INLINE squares mating_hopes(const struct last_ply *last, struct steps steps, int kind,
                            squares altered)
{
    const struct board *board = last->board;
    const struct net *net = &last->net;
    squares hopes = surprises_among(board, steps) |
                    unpromised_among(board, steps, trust_in(last->prover, board).unsurprising);
    if (AT_RUN_TIME && altered && has_king(net) &&
        has_erratic_attacker(board, board->side, net->king))
        hopes |= altered;
    steps.to = attacks_among(net, steps, kind);
    hopes |= steps.to & altered;
    steps.to &= ~altered;
    return hopes | (steps.to ? enclosing_among(last, steps, kind) : NO_SQUARES);
}

INLINE squares stalemating_hopes(const struct last_ply *last, struct steps steps, int kind,
                                 squares altered)
{
    bool may_be_no_check = !promises(last->board, REMOVES_NO_ATTACK);
    steps.to &= ~altered &
                (last->stalling | (may_be_no_check ? attacks_among(&last->net, steps, kind) : 0));
    return altered | (steps.to ? enclosing_among(last, steps, kind) : NO_SQUARES);
}

/* Of steps from one square, or drops, that leave a piece of this kind on their destination. */
INLINE squares hopes_among(const struct last_ply *last, struct steps steps, int kind)
{
    const struct board *board = last->board;
    if (!are_regular(board, steps))
        return steps.to;
    squares altered = takes_aside(board, steps.type) || steps.detail > UINT8_MAX
                          ? steps.to
                          : altered_among(last->prover, board, steps);
    return seeks_mate(last->prover, board) ? mating_hopes(last, steps, kind, altered)
                                           : stalemating_hopes(last, steps, kind, altered);
}

OUT_OF_LINE squares hopeful_steps(const struct last_ply *last, struct steps steps)
{
    WITH_KIND(last->board, steps.type == FK_PROMOTION ? (uint8_t)steps.detail : steps.piece, kind,
              return hopes_among(last, steps, kind));
    return steps.to;
}

/* ---- Playing them ---- */

OUT_OF_LINE bool step_finishes(struct last_ply *last, struct fk_step step)
{
    const struct board *board = last->board;
    struct board next;
    bool takes_royal = play_from(&next, board, step) & royals(board, opponent(board->side));
    last->played++;
    if (has_usual_mates(board) && !HAS_STAGE(board, ends) &&
        in_check(&next, next.side) != (last->prover->goal == FK_GOAL_MATE))
        return false;
    bool is_safe = takes_royal || HAS_STAGE(board, end_turn) ? leaves_king_safe(board, step)
                                                             : !in_check(&next, board->side);
    return is_safe && is_goal_reached(last->prover, &next) && is_legal_step(board, step);
}

INLINE bool any_step_finishes(struct last_ply *last, struct steps steps)
{
    FOR_EACH_SQUARE (to, last->is_sifted ? hopeful_steps(last, steps) : steps.to)
        if (step_finishes(last, step_to(steps, to)))
            return true;
    return false;
}

static inline bool stop_at_goal(void *context, struct steps steps)
{
    if (!steps.is_parallel || !steps.from)
        return !steps.to || !any_step_finishes(context, steps);
    FOR_EACH_SQUARE (to, steps.to)
        if (any_step_finishes(context, single_step(steps, to)))
            return false;
    return true;
}

OUT_OF_LINE squares hopeful_promotions(const struct last_ply *last, int kind, int from, squares to)
{
    unsigned kinds = 0;
    REPEAT(i, MOST_PROMOTION_ZONES, kinds |= rules_of(last->board)->pawns.promotions[i].kinds);
    if (kinds >> PAWN & 1)
        return to;
    squares hopes = NO_SQUARES;
    FOR_EACH_SQUARE (promoted, kinds)
        hopes |= hopeful_steps(
            last, (struct steps){to, from, false, FK_PROMOTION, (uint8_t)kind, (uint32_t)promoted});
    return hopes;
}

/* Leaves the generator only the kinds and the destinations that have some hope. */
INLINE void narrow_to_hopes(const struct last_ply *last, struct generator *gen)
{
    const struct board *board = last->board;
    enum side us = board->side;
    squares targets = NO_SQUARES;
    unsigned kinds = 0;
    bool is_unusual = castling_rooks(board, us) || board->en_passant != FK_NO_SQUARE;
    squares changed = if_so(HAS_STAGE(board, extends), board->sides[opponent(us)]);
    FOR_EACH_KIND(board, kind, {
        const struct piece *piece = &rules_of(board)->pieces[kind];
        squares zone = piece->is_pawn || piece->promotes ? promotion_zone(board, us) : NO_SQUARES;
        is_unusual |=
            (hooks_of(board, kind) && pieces(board, us, kind)) || drop_zone(board, us, kind);
        FOR_EACH_SQUARE (from, pieces(board, us, kind)) {
            squares to = destinations(
                board, us, reach_of_piece(board, us, kind, from, gen->blockers, board->rights));
            struct steps steps = {to & ~zone, from, .piece = (uint8_t)kind};
            is_unusual |= (to & changed) != NO_SQUARES;
            to = (to & zone ? hopeful_promotions(last, kind, from, to & zone) : NO_SQUARES) |
                 (steps.to ? hopeful_steps(last, steps) : NO_SQUARES);
            targets |= to;
            kinds |= (unsigned)(to != NO_SQUARES) << kind;
        }
    });
    gen->kinds = is_unusual ? EVERY_KIND : kinds; /* steps that a rule declares are of no kind */
    gen->targets = is_unusual ? ALL_SQUARES : targets;
}

/* Whether steps can be ruled out at all. */
INLINE bool can_sift(const struct prover *prover, const struct board *board)
{
    struct trust trust = trust_in(prover, board);
    if (!has_check(board) || !trust.has_known_attacks ||
        several(royals(board, opponent(board->side))))
        return false;
    return prover->goal == FK_GOAL_MATE ? keeps(trust.unsurprising, ADDS_NO_ATTACK | ENDS_AS_USUAL)
                                        : trust.has_sure_moves && promises(board, ADDS_NO_ATTACK);
}

/* In a position from which no turn has several steps. */
OUT_OF_LINE bool has_finishing_step(struct prover *prover, const struct board *board)
{
    squares guarded[SQUARES];
    struct last_ply last = {prover,
                            board,
                            can_sift(prover, board),
                            {.board = board, .king = NO_KING},
                            .stalling = ALL_SQUARES};
    struct generator gen = generator_for(board, board->side, stop_at_goal, &last);
    gen.legality = UNCHECKED;
    if (last.is_sifted) {
        if (prover->goal == FK_GOAL_STALEMATE)
            last.stalling = stalling_squares(prover, board);
        if (last.stalling || !promises(board, REMOVES_NO_ATTACK))
            last.net = sure_net_of(prover, board, board->side, false, guarded);
        gen.blockers = blockers_for(board, board->side);
        if (trust_in(prover, board).has_only_own_steps)
            narrow_to_hopes(&last, &gen);
    }
    bool is_found = gen.kinds && !generate_any(&gen);
    spend(prover, 2 * last.played + 1);
    return is_found;
}

#endif
