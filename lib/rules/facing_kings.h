/* Facing kings, as in xiangqi: no step may leave the kings on one rank or file with nothing
 * between. */
#ifndef FK_RULES_FACING_KINGS_H
#define FK_RULES_FACING_KINGS_H

#include "game/referee.h"
#include "kernel/legality.h"

INLINE bool kings_face(const struct board *board)
{
    return slides(STRAIGHT, king_square(board, WHITE), occupied(board)) &
           pieces(board, BLACK, KING);
}

OUT_OF_LINE squares hides_kings_by_looking(const struct board *board, struct steps steps)
{
    FOR_EACH_SQUARE (to, steps.to) {
        struct board next;
        play_from(&next, board, step_to(steps, to));
        steps.to &= ~if_so(kings_face(&next), only(to));
    }
    return steps.to;
}

static inline squares hides_kings(const struct board *board, struct steps steps)
{
    int own = king_square(board, board->side);
    int other = king_square(board, opponent(board->side));
    if (steps.type == FK_DROP)
        return steps.to;
    if (steps.type > FK_PROMOTION)
        return hides_kings_by_looking(board, steps);
    if (steps.piece == KING)
        return steps.to & ~slides(STRAIGHT, other, occupied(board) & ~only(own));
    if (file_of(own) != file_of(other) && rank_of(own) != rank_of(other))
        return steps.to;
    squares screens = between(own, other) & occupied(board);
    return several(screens) ? steps.to
                            : steps.to & (between(own, other) | ~destinations_from(steps, screens));
}

/* Were the piece on `from` to stand on `to`. */
static inline bool would_face(const struct fk_setup *setup, fk_square from, fk_square to)
{
    const struct fk_facts *game = game_of_setup(setup);
    fk_square own = fk_find_on_board(setup, setup->side, KING);
    fk_square other = fk_find_on_board(setup, !setup->side, KING);
    own = own == from ? to : own;
    struct offset offset = fk_offset_between(game, own, other);
    int span = fk_span_of(offset);
    for (int i = 1; i < span && is_straight(offset); i++) {
        fk_square square = fk_square_beyond(
            game, own, (struct offset){offset.files / span * i, offset.ranks / span * i});
        if (square == to || (square != from && setup->cells[square].occupant != FK_EMPTY))
            return false;
    }
    return is_straight(offset);
}

static inline bool accepts_hidden_kings(const struct fk_setup *setup, struct fk_error *error)
{
    return !would_face(setup, FK_NO_SQUARE, FK_NO_SQUARE) ||
           fk_fail(error, 0, "the kings face each other, with nothing between");
}

static inline bool objects_to_facing(const struct fk_setup *setup, struct fk_step step,
                                     struct fk_error *error)
{
    return step.type <= FK_PROMOTION && step.from < FK_SQUARES &&
           would_face(setup, step.from, step.to) &&
           fk_object(error, "the kings would face each other, with nothing between");
}

static const struct referee facing_kings_referee = {.accepts = accepts_hidden_kings,
                                                    .objects = objects_to_facing};

static inline squares kings_and_screens(const struct board *board)
{
    int own = king_square(board, board->side);
    return only(own) | between(own, king_square(board, opponent(board->side)));
}

static const struct rule_hooks facing_kings = {
    .name = "facing-kings",
    .restricts = kings_and_screens,
    .permits = hides_kings,
    .referee = &facing_kings_referee,
    .words = {.title = "facing kings",
              .text = "The kings may never stand on one rank or file with nothing between them."},
};

#endif
