/* The flag: a side wins by bringing a piece into its zone, as in King of the Hill. */
#ifndef FK_RULES_FLAG_H
#define FK_RULES_FLAG_H

#include "kernel/king.h"

struct flag_terms {
    region zone[2];
    uint16_t kinds[2];  /* a bit for each kind that may carry it */
    bool black_answers; /* White has had a turn more, so Black may draw by arriving next */
    struct ending won, shared;
};

static const struct rule_hooks flag;

INLINE squares flag_bearers(const struct board *board, enum side side)
{
    const struct flag_terms *terms = terms_of(board, &flag);
    return board->sides[side] & of_kinds(board, terms->kinds[side]);
}

INLINE squares flag_zone(const struct board *board, enum side side)
{
    return (squares)((const struct flag_terms *)terms_of(board, &flag))->zone[side];
}

/* The moves by which one bearer of the side to move might arrive. */
INLINE struct steps arrivals_from(const struct board *board, int from)
{
    enum side us = board->side;
    struct steps steps = {.from = from, .piece = (uint8_t)kind_at(board, from)};
    WITH_KIND(board, steps.piece, kind, {
        struct reach reach =
            reach_of(board, us, kind, from, blockers_for(board, us), board->rights);
        steps.to = destinations(board, us, reach) & flag_zone(board, us);
    });
    return steps;
}

OUT_OF_LINE bool can_reach_flag(const struct board *board)
{
    FOR_EACH_SQUARE (from, flag_bearers(board, board->side)) {
        struct steps steps = arrivals_from(board, from);
        steps.to = permitted(board, steps);
        if (safe_by_looking(board, steps))
            return true;
    }
    return false;
}

static inline struct outcome flag_outcome(const struct board *board)
{
    const struct flag_terms *terms = terms_of(board, &flag);
    bool white = flag_bearers(board, WHITE) & flag_zone(board, WHITE);
    bool black = flag_bearers(board, BLACK) & flag_zone(board, BLACK);
    if (!RARELY(white || black))
        return PLAYS_ON;
    if (white && black && terms->black_answers)
        return (struct outcome){&terms->shared, BLACK, DRAW};
    if (white && terms->black_answers && board->side == BLACK && can_reach_flag(board))
        return PLAYS_ON;
    enum side winner = white && black ? opponent(board->side) : white ? WHITE : BLACK;
    return (struct outcome){&terms->won, winner, WIN};
}

/* For bearers that move by gaits. */
static inline squares bearers_near_flag(const struct board *board, enum side mover)
{
    squares near = NO_SQUARES;
    FOR_EACH_SQUARE (from, flag_bearers(board, mover))
        near |= arrivals_from(board, from).to ? only(from) : NO_SQUARES;
    return near;
}

static const struct rule_hooks flag = {
    .name = "flag", .ends = flag_outcome, .watches = bearers_near_flag};

#endif
