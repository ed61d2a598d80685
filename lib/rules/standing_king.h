/* The rule of Makpong: a king in check may not move, but to take its only checker. */
#ifndef FK_RULES_STANDING_KING_H
#define FK_RULES_STANDING_KING_H

#include "game/referee.h"
#include "kernel/threats.h"

static inline squares stands_or_takes(const struct board *board, struct steps steps)
{
    enum side them = opponent(board->side);
    if (steps.piece != KING || steps.type != FK_MOVE)
        return steps.to;
    squares checkers = attackers(board, them, steps.from, blockers_for(board, them));
    return checkers ? steps.to & if_so(!several(checkers), checkers) : steps.to;
}

static inline bool objects_to_flight(const struct fk_setup *setup, struct fk_step step,
                                     struct fk_error *error)
{
    struct fk_position position;
    setup->variant->engine->load(&position, setup);
    return step.piece == KING && position.in_check && setup->cells[step.to].occupant == FK_EMPTY &&
           fk_object(error, "a king in check may move only to capture the checking piece");
}

static const struct referee standing_king_referee = {.objects = objects_to_flight};

static inline squares own_king(const struct board *board)
{
    return pieces(board, board->side, KING);
}

static const struct rule_hooks standing_king = {
    .name = "standing-king",
    .restricts = own_king,
    .permits = stands_or_takes,
    .referee = &standing_king_referee,
    .words = {.title = "the standing king",
              .text = "A king in check may move only to capture the piece that checks it."},
};

#endif
