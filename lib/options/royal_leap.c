/* In place of castling, a king may leap as its first move. */
#include "options/option.h"

static void leap_instead_of_castling(struct rules *rules)
{
    struct gait leap = {.ahead = 2, .directions = EVERY_WAY, .use = MOVES_ONLY, .need = FIRST_MOVE};
    rules->pieces[KING].gaits[1] = leap;
    leap.aside = 1;
    rules->pieces[KING].gaits[2] = leap;
    rules->pieces[KING].goes =
        "steps one square, or as its first move leaps to an empty one two away";
    rules->pieces[KING].also = "It may not leap while it is in check.";
    rules->castling.is_allowed = false;
}

static void give_kings_the_right(struct fk_setup *start)
{
    for (struct fk_cell *cell = start->cells; cell < start->cells + FK_SQUARES; cell++)
        if (cell->occupant == FK_PIECE && (cell->kind == KING || cell->kind == ROOK))
            cell->has_right = cell->kind == KING;
}

const struct option fk_option_royal_leap = {
    .name = "royal-leap",
    .summary = "instead of castling, the king may once leap as an alfil, dabbaba or knight",
    .slot = RULE_SLOT,
    .needs = HAS_ORTHODOX_KING | HAS_ONE_KING,
    .removes = HAS_CASTLING,
    .amend = leap_instead_of_castling,
    .arrange = give_kings_the_right,
};
