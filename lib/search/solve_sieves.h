/* Sieves for the last ply but one of selfmates and helpmates. */
#ifndef FK_SEARCH_SOLVE_SIEVES_H
#define FK_SEARCH_SOLVE_SIEVES_H

#include "search/solve_net.h"

/* The position as if the mover, who is not in check, had passed. */
INLINE struct board after_a_pass(const struct board *board)
{
    struct board passed = *board;
    passed.side = (uint8_t)opponent(board->side);
    passed.phase = FK_BETWEEN_TURNS;
    passed.en_passant = FK_NO_SQUARE;
    return passed;
}

/*
 * Keeps the moves that might make a reply illegal. Any other commutes with it, so `after` gets the
 * position with the reply made first. False where the reply is no plain, legal move already.
 */
OUT_OF_LINE bool keep_hindrances(struct sieve *sieve, const struct prover *prover,
                                 const struct board *passed, struct fk_step reply,
                                 struct board *after)
{
    enum side us = opponent(passed->side);
    if (has_trails(passed, reply.piece) || !play_if_legal(prover, passed, reply, after))
        return false;
    squares guarded[SQUARES];
    struct net net = net_of(after, us, occupied(after), guarded);
    squares way =
        line_of(after, reply.piece, reply.from, reply.to) | only(reply.from) | only(reply.to);
    sieve->from = only(reply.to) | net.discoverers | sweepers(after);
    FOR_EACH_KIND(after, kind, {
        squares blockers = net.blockers & ~pieces(after, us, kind);
        sieve->to[kind] = way | checking_squares(&net, us, kind, blockers);
    });
    return true;
}

/* A move cannot force mate if it leaves the defender a reply that does not even check. */
OUT_OF_LINE bool sift_forcing_moves(struct sieve *sieve, const struct prover *prover,
                                    const struct board *board, struct fk_step reply)
{
    enum side us = board->side;
    struct board passed = after_a_pass(board);
    struct board after;
    if (in_check(board, us) || !keep_hindrances(sieve, prover, &passed, reply, &after))
        return false;
    squares leashes[SQUARES];
    struct guard guard = guard_of(&after, us, leashes);
    sieve->from |= guard.pinned | pieces(board, us, KING);
    FOR_EACH_KIND(board, kind, sieve->to[kind] |= guard.springboards);
    return !is_checked(&guard) && !guard.is_unsure;
}

/* What the king's own men would have to do for a piece to mate on one of `to`: nothing, which is
 * ALL_SQUARES; stand on one of the squares returned; or more than one move can. */
INLINE squares blocks_needed(const struct net *net, enum side us, int kind, struct task task,
                             squares to)
{
    squares guarding = to & task.checks;
    squares nearly = guarding;
    for (squares rest = task.flights; nearly && rest; rest &= rest - 1) {
        squares origins = posts_for(net, us, kind, first_of(rest), task.blockers);
        nearly = (nearly & origins) | guarding;
        guarding &= origins;
    }
    return guarding ? ALL_SQUARES : nearly ? task.flights : NO_SQUARES;
}

OUT_OF_LINE squares blocks_for_promotion(const struct net *net, enum side us, int from, squares to)
{
    squares blocks = NO_SQUARES;
    FOR_EACH_KIND(net->board, kind,
                  blocks |=
                  blocks_needed(net, us, kind, task_of_move(net, us, kind, from, NO_SQUARES), to));
    return blocks;
}

/* The net lets lines through the king's men, any of which may move aside, or come to be taken. */
INLINE squares blocks_for_kind(const struct net *net, enum side us, int kind)
{
    const struct board *board = net->board;
    bool is_pawn = rules_of(board)->pieces[kind].is_pawn;
    squares blocks = NO_SQUARES;
    FOR_EACH_SQUARE (from, pieces(board, us, kind)) {
        struct reach reach = reach_of_piece(board, us, kind, from, net->blockers, board->rights);
        squares to = (reach.moves | reach.captures) & (squares)rules_of(board)->board;
        FOR_EACH_TRAIL_OF (board, kind, trail)
            to |= trail->ends[us][from];
        struct task task =
            task_of_move(net, us, kind, from, is_pawn ? NO_SQUARES : net->guarded[from]);
        blocks |= blocks_needed(net, us, kind, task, to);
        if (is_pawn && RARELY(to & promotion_zone(board, us)))
            blocks |= blocks_for_promotion(net, us, from, to);
        if (rules_of(board)->pieces[kind].promotes && (to & promotion_zone(board, us)))
            return ALL_SQUARES;
    }
    if (rules_of(board)->pocket_kinds && board->pocket[us][kind])
        blocks |= blocks_needed(net, us, kind, task_of_arrival(net, us, kind),
                                (squares)board->rules->drop_zone[us]);
    return blocks;
}

/* The net has to hold after any move by the king's side, so no rule may look at more than that. */
INLINE bool can_sift_help(const struct prover *prover, const struct board *board)
{
    struct trust trust = trust_in(prover, board);
    squares royal = royals(board, board->side);
    return trust.has_known_attacks && trust.has_only_own_steps && !has_piece_hooks(board) &&
           promises(board, PLAIN_MOVES | ADDS_NO_ATTACK | ENDS_AS_USUAL) &&
           keeps(trust.unsurprising, ADDS_NO_ATTACK) && !has_long_turns(board) &&
           !HAS_STAGE(board, extends) && royal && !several(royal) &&
           !castling_rooks(board, opponent(board->side));
}

/* Unless it is the king's, a helping move takes away at most one flight. */
OUT_OF_LINE bool sift_helping_moves(struct sieve *sieve, const struct prover *prover,
                                    const struct board *board)
{
    enum side us = board->side;
    enum side them = opponent(us);
    squares guarded[SQUARES];
    struct net net = sure_net_of(prover, board, them, true, guarded);
    squares blocks = NO_SQUARES;
    FOR_EACH_KIND(board, kind, blocks |= blocks_for_kind(&net, them, kind));
    sieve->from = royals(board, us);
    FOR_EACH_KIND(board, kind, sieve->to[kind] = blocks);
    sieve->to[PAWN] |= spread(EAST | WEST, orthodox_pawns(board, them)); /* for en passant */
    return blocks != ALL_SQUARES;
}

/* False where every step must be tried. */
INLINE bool sift(struct sieve *sieve, const struct prover *prover, const struct board *board,
                 int plies)
{
    if (plies != 2 || prover->goal != FK_GOAL_MATE || prover->genre == FK_DIRECT ||
        !has_check(board) || may_prolong_turn(board))
        return false;
    if (prover->genre == FK_HELP)
        return can_sift_help(prover, board) && sift_helping_moves(sieve, prover, board);
    return is_steady(prover, board) &&
           sift_forcing_moves(sieve, prover, board, prover->killers[1][0][0]);
}

#endif
