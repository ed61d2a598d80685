/*
 * The last turns of a steady game with a bird, whose square is a set and not dozens of children.
 * A bird that has just landed takes up its square and may block a line, and does nothing else.
 */
#ifndef FK_SEARCH_SOLVE_BIRD_H
#define FK_SEARCH_SOLVE_BIRD_H

#include "search/solve_net.h"

INLINE squares king_takers(const struct board *board, enum side side)
{
    return attackers(board, side, king_square(board, opponent(side)), blockers_for(board, side));
}

/* Whether a side has a step wherever the bird and its Egg stand, and so cannot win by having none.
 */
INLINE bool has_spare_steps(const struct board *board, enum side side)
{
    squares to = (king_steps_from(king_square(board, side)) & ~board->sides[side]) |
                 (advanced(orthodox_pawns(board, side), side, 0) & ~all_pieces(board));
    return size_of(to & (squares)rules_of(board)->board) > 2;
}

INLINE bool wins_at_once(const struct board *board)
{
    enum side us = board->side;
    return !is_ended(board) &&
           (king_takers(board, us) || (!has_spare_steps(board, us) && !has_step(board)));
}

INLINE squares king_takers_after_bird(const struct board *board, int to)
{
    struct board next = *board;
    move_bird(&next, to);
    return king_takers(&next, opponent(board->side));
}

/* Whether the bird, which is about to move, has a square that keeps the mover's king from capture.
 */
OUT_OF_LINE bool bird_saves_king(const struct board *board)
{
    squares empty = empty_squares(board);
    squares takers = king_takers_after_bird(board, first_of(empty));
    if (!takers)
        return true;
    int taker = first_of(takers);
    int king = king_square(board, board->side);
    FOR_EACH_SQUARE (to, line_of(board, kind_at(board, taker), taker, king) & empty)
        if (!king_takers_after_bird(board, to))
            return true;
    return false;
}

/* The bird has just moved. Those of `others` on which it would have left this defence as a way to
 * keep the king for one more turn. */
OUT_OF_LINE squares squares_answered_by(const struct board *board, struct fk_step defence,
                                        squares others)
{
    enum side us = board->side;
    if (!is_plain_move(board, us, defence))
        return NO_SQUARES;
    others &= ~(line_of(board, defence.piece, defence.from, defence.to) | only(defence.to));
    struct board next = *board;
    play(&next, defence);
    if (is_ended(&next))
        return others;
    if (!has_spare_steps(&next, opponent(us)))
        return NO_SQUARES;
    if (!attackers(&next, opponent(us), king_square(&next, us), NO_SQUARES))
        return others;
    squares egg = next.obstacles & ~only(next.bird);
    squares answered = NO_SQUARES;
    FOR_EACH_SQUARE (bird, others) {
        next.bird = (fk_square)bird;
        next.obstacles = egg | only(bird);
        answered |= bird_saves_king(&next) ? only(bird) : NO_SQUARES;
    }
    return answered;
}

#endif
