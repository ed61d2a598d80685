/* Castling with dropped pieces: a king and a rook that drops bring home gain the right. */
#ifndef FK_RULES_LATE_CASTLING_H
#define FK_RULES_LATE_CASTLING_H

#include "game/queries.h"
#include "kernel/hooks.h"

static inline void grant_castling(struct board *board, const struct event *event)
{
    if (event->step.type != FK_DROP)
        return;
    const struct castling_rules *rule = &rules_of(board)->castling;
    int corner = castling_rank_of(rules_of(board), board->side) * STRIDE;
    squares king = pieces(board, board->side, KING) & only(corner + rule->king_from);
    squares rooks = pieces(board, board->side, ROOK) & (only(corner + rule->rook_from[KING_SIDE]) |
                                                        only(corner + rule->rook_from[QUEEN_SIDE]));
    if (king)
        board->rights |= has(king, event->step.to) ? rooks : rooks & only(event->step.to);
}

static const struct rule_hooks late_castling = {
    .name = "late-castling",
    .after_step = grant_castling,
    .promises = PLAIN_MOVES,
    .words = {.title = "castling",
              .text = "A king and a rook that are dropped on their usual squares may castle."},
};

#endif
