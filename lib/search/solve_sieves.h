/* Sieves for the last two plies of help and self play, in a steady game with check. */
#ifndef FK_SEARCH_SOLVE_SIEVES_H
#define FK_SEARCH_SOLVE_SIEVES_H

#include "search/solve_mates.h"

INLINE void keep_arrivals(struct sieve *sieve, squares to)
{
    for (int kind = 0; kind < KINDS; kind++)
        sieve->to[kind] |= to;
}

/*
 * Keeps the moves that might make a reply illegal, and returns the position with the reply made
 * first. Any other move commutes with it. False where the reply is no plain, legal move now.
 */
INLINE bool keep_hindrances(struct sieve *sieve, const struct prover *prover,
                            const struct board *board, struct fk_step reply, struct board *after)
{
    enum side us = board->side;
    struct board passed = *board;
    passed.side = (uint8_t)opponent(us);
    passed.phase = FK_BETWEEN_TURNS;
    if (in_check(board, us) || !play_if_legal(prover, &passed, reply, after))
        return false;
    int king = king_square(after, opponent(us));
    squares path = line_of(board, reply.piece, reply.from, reply.to);
    sieve->from = only(reply.to) | sweepers(board);
    FOR_EACH_KIND(board, kind,
                  sieve->to[kind] = path | only(reply.from) | only(reply.to) |
                                    origins_of(board, us, kind, king,
                                               occupied(after) & ~pieces(after, us, kind)));
    return true;
}

/* A move cannot force mate if it leaves the defender a reply that does not even check. */
OUT_OF_LINE bool sift_forcing_moves(struct sieve *sieve, const struct prover *prover,
                                    const struct board *board, struct fk_step reply)
{
    enum side us = board->side;
    struct board after;
    if (may_prolong_turn(board) || !keep_hindrances(sieve, prover, board, reply, &after))
        return false;
    squares scratch[SQUARES];
    struct guard guard = guard_of(&after, us, scratch);
    sieve->from |= guard.pinned | pieces(board, us, KING) |
                   net_of(&after, us, occupied(&after), scratch).discoverers;
    return !is_checked(&guard);
}

/* What the king's own men would have to do for a piece to mate on one of `to`: nothing, which is
 * ALL_SQUARES; stand on one of the squares returned; or more than one move can. */
INLINE squares blocks_needed(const struct net *net, enum side us, int kind, struct task task,
                             squares to)
{
    squares guarding = to & task.checks;
    squares nearly = guarding;
    for (squares rest = task.flights; nearly && rest; rest &= rest - 1) {
        squares origins = origins_of(net->board, us, kind, first_of(rest), task.blockers);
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
        struct reach reach = is_pawn
                                 ? pawn_reach(board, us, from, net->blockers)
                                 : reach_of(board, us, kind, from, net->blockers, board->rights);
        squares to = (reach.moves | reach.captures) & (squares)rules_of(board)->board;
        struct task task =
            task_of_move(net, us, kind, from, is_pawn ? NO_SQUARES : net->guarded[from]);
        blocks |= blocks_needed(net, us, kind, task, to);
        if (is_pawn && RARELY(to & promotion_zone(board, us)))
            blocks |= blocks_for_promotion(net, us, from, to);
    }
    if (rules_of(board)->pocket_kinds && board->pocket[us][kind])
        blocks |= blocks_needed(net, us, kind, task_of_arrival(net, us, kind),
                                (squares)board->rules->drop_zone[us]);
    return blocks;
}

/* Unless it is the king's, a helping move takes away at most one flight. */
OUT_OF_LINE bool sift_helping_moves(struct sieve *sieve, const struct board *board)
{
    enum side us = board->side;
    enum side them = opponent(us);
    if (has_extra_steps(board) || castling_rooks(board, them))
        return false;
    squares guarded[SQUARES];
    struct net net = net_of(board, them, board->sides[them], guarded);
    squares blocks = NO_SQUARES;
    FOR_EACH_KIND(board, kind, blocks |= blocks_for_kind(&net, them, kind));
    *sieve = (struct sieve){.from = pieces(board, us, KING)};
    keep_arrivals(sieve, blocks);
    sieve->to[PAWN] |= spread(EAST | WEST, orthodox_pawns(board, them)); /* for en passant */
    return blocks != ALL_SQUARES;
}

#endif
