/* The rule of shogi that a pawn may not be dropped to give mate. Here whoever does so loses. */
#ifndef FK_RULES_PAWN_DROP_MATE_H
#define FK_RULES_PAWN_DROP_MATE_H

#include "kernel/allotment.h"
#include "kernel/threats.h"

struct pawn_drop_terms {
    uint8_t kind;
};

/* The side that has just given check with such a drop. */
static const struct field pawn_drop_field = {.name = "dropped", .bytes = 2, .form = FIELD_HOLDER};

static const struct rule_hooks pawn_drop_mate;

static inline void note_pawn_drop(struct board *board, const struct event *event)
{
    const struct pawn_drop_terms *terms = terms_of(board, &pawn_drop_mate);
    uint8_t *dropped = state_of(board, &pawn_drop_field);
    dropped[opponent(board->side)] = false;
    dropped[board->side] = event->step.type == FK_DROP && event->step.piece == terms->kind &&
                           in_check(board, opponent(board->side));
}

static inline enum worth worth_after_drop(const struct board *board, bool is_checked,
                                          enum worth usual)
{
    return is_checked && state_in(board, &pawn_drop_field)[opponent(board->side)] ? WIN : usual;
}

static const struct rule_hooks pawn_drop_mate = {
    .name = "pawn-drop-mate",
    .end_turn = note_pawn_drop,
    .worth_of_no_step = worth_after_drop,
    .promises = PLAIN_MOVES,
    .field = &pawn_drop_field,
    .words = {.title = "mate by a pawn's drop",
              .text = "A player who gives mate by dropping a pawn loses."},
};

#endif
